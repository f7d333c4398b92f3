//! The writing half of a socket, which its room and its own task share.
//!
//! A frame goes straight to the kernel, which spares waking the socket's task. Only what the
//! kernel has no room for is queued, and the task sends that on. Nothing here waits on the reader.

use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use tablee_protocol::{CloseCode, ServerMessage};
use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Bytes;

use super::frame::with_frame;
use crate::limits::{FRAMES_BEHIND, WRITE_WAIT};

#[derive(Clone)]
pub struct Outlet(Arc<Shared>);

struct Shared {
    stream: OwnedWriteHalf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Whole frames, but for the first.
    backlog: VecDeque<Bytes>,
    /// Once this is set, the room is heard no more.
    ending: Option<CloseCode>,
    task: Option<Waker>,
}

impl State {
    fn write(&mut self, stream: &OwnedWriteHalf, frame: &[u8]) {
        // An error is met again, and acted on, when the task sends the backlog.
        let sent = if self.backlog.is_empty() { stream.try_write(frame).unwrap_or(0) } else { 0 };
        if sent < frame.len() {
            self.backlog.push_back(Bytes::copy_from_slice(&frame[sent..]));
            self.wake_task();
        }
    }

    fn wake_task(&mut self) {
        if let Some(task) = self.task.take() {
            task.wake();
        }
    }
}

impl Outlet {
    pub fn new(stream: OwnedWriteHalf) -> Self {
        Self(Arc::new(Shared { stream, state: Mutex::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For the socket's own task, which must [`Self::drain`] before it reads any more.
    pub fn write(&self, frame: &[u8]) {
        self.state().write(&self.0.stream, frame);
    }

    /// Shuts the room out. The first code given is the one that counts.
    pub fn end(&self, code: CloseCode) {
        let mut state = self.state();
        state.ending.get_or_insert(code);
        state.wake_task();
    }

    /// Ready with `None` when there is a backlog, and after that with the code that ends it all.
    pub fn poll_need(&self, context: &Context) -> Poll<Option<CloseCode>> {
        let mut state = self.state();
        match state.ending {
            _ if !state.backlog.is_empty() => Poll::Ready(None),
            Some(code) => Poll::Ready(Some(code)),
            None => {
                state
                    .task
                    .get_or_insert_with(|| context.waker().clone())
                    .clone_from(context.waker());
                Poll::Pending
            }
        }
    }

    /// Sends the backlog, unless the reader has gone or takes too long over a frame.
    pub async fn drain(&self) -> io::Result<()> {
        while !self.state().backlog.is_empty() {
            timeout(WRITE_WAIT, self.send_oldest()).await??;
        }
        self.state().backlog.shrink_to_fit();
        Ok(())
    }

    async fn send_oldest(&self) -> io::Result<()> {
        loop {
            self.0.stream.writable().await?;
            let backlog = &mut self.state().backlog;
            let Some(oldest) = backlog.front_mut() else { return Ok(()) };
            match self.0.stream.try_write(oldest) {
                Ok(sent) if sent == oldest.len() => {
                    backlog.pop_front();
                    return Ok(());
                }
                Ok(sent) => *oldest = oldest.slice(sent..),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
    }
}

/// For the socket library's pings, pongs and closes. Each write is taken whole, so that none of
/// its frames is ever cut by one of the room's.
impl AsyncWrite for Outlet {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frame: &[u8]) -> Poll<io::Result<usize>> {
        self.write(frame);
        Poll::Ready(Ok(frame.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

/// A room's hold on an outlet. Dropping it, even in a panic, closes the socket, which then resyncs.
pub struct Outbox(pub Outlet);

impl Outbox {
    /// Says whether it was taken. It is not if the socket has ended, or is too far behind.
    pub fn send(&self, message: &ServerMessage) -> bool {
        with_frame(message, |frame| {
            let mut state = self.0.state();
            let is_taken = state.ending.is_none() && state.backlog.len() < FRAMES_BEHIND;
            if is_taken {
                state.write(&self.0.0.stream, frame);
            }
            is_taken
        })
    }

    pub fn close(self, code: CloseCode) {
        self.0.end(code);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0.end(CloseCode::TryAgain);
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::{TcpListener, TcpStream};

    use super::*;

    async fn connected() -> io::Result<(Outlet, TcpStream)> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let reader = TcpStream::connect(listener.local_addr()?).await?;
        let (_, writing) = listener.accept().await?.0.into_split();
        writing.writable().await?;
        Ok((Outlet::new(writing), reader))
    }

    #[tokio::test]
    async fn a_slow_reader_gets_every_byte_in_order() -> io::Result<()> {
        let (outlet, mut reader) = connected().await?;
        let mut sent = Vec::new();
        let mut write = |number: usize| {
            let frame = format!("{number},").repeat(30_011);
            outlet.write(frame.as_bytes());
            sent.extend_from_slice(frame.as_bytes());
        };
        (0..).take_while(|_| outlet.state().backlog.len() < 3).for_each(&mut write);
        // The kernel has room again, and a new frame must still go behind the backlog.
        let mut received = vec![0; 1 << 20];
        reader.read_exact(&mut received).await?;
        write(1000);

        let sending = async move { outlet.drain().await };
        tokio::try_join!(sending, reader.read_to_end(&mut received))?;
        assert!(received == sent);
        Ok(())
    }

    #[tokio::test]
    async fn a_room_is_refused_once_too_far_ahead_or_shut_out() -> io::Result<()> {
        let (outlet, _reader) = connected().await?;
        let outbox = Outbox(outlet.clone());
        while outlet.state().backlog.is_empty() {
            outlet.write(&[0; 1 << 16]);
        }
        let taken = (0..1000).take_while(|_| outbox.send(&ServerMessage::Pong)).count();
        assert_eq!(taken, FRAMES_BEHIND - 1);

        let (outlet, _reader) = connected().await?;
        outlet.end(CloseCode::Refused);
        assert!(!Outbox(outlet.clone()).send(&ServerMessage::Pong));
        assert_eq!(outlet.state().ending, Some(CloseCode::Refused));
        Ok(())
    }
}
