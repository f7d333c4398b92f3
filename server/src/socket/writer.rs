//! The writing half of a socket, which its room and its own task share.
//!
//! It replaces the socket library's writer for the sake of memory: that one keeps, for each socket,
//! a buffer as large as the largest frame ever sent. Here a frame is built in a buffer of the
//! thread's and goes straight to the kernel. Only what the kernel has no room for is queued, and
//! the socket's task sends that on.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use tablee_protocol::{CloseCode, ServerMessage};
use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Bytes;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::delayed::DelayedFrames;
use crate::limits::{FRAMES_BEHIND, WRITE_WAIT};
use crate::runtime::{Fill, FrameSink, as_json};

pub struct SocketWriter {
    stream: OwnedWriteHalf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Whole frames, except that the first may be partly sent.
    backlog: VecDeque<Bytes>,
    /// The room's alone. If a pong waited behind them, it would show when they were made.
    delayed: DelayedFrames,
    /// Once this is set, the room's frames are refused.
    closed: Option<CloseCode>,
    task: Option<Waker>,
}

/// What the socket's task is woken for.
pub enum WriterEvent {
    Backlog,
    Closed(CloseCode),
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

    /// Delayed frames count only once the reader is slow, since they are not its fault.
    fn is_far_behind(&self) -> bool {
        !self.backlog.is_empty() && self.backlog.len() + self.delayed.len() >= FRAMES_BEHIND
    }

    fn wake_task(&mut self) {
        if let Some(task) = self.task.take() {
            task.wake();
        }
    }
}

/// For the socket's own task, which must flush after it writes and before it reads any more.
impl SocketWriter {
    pub fn new(stream: OwnedWriteHalf) -> Arc<Self> {
        Arc::new(Self { stream, state: Mutex::default() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write_message(&self, message: &ServerMessage) {
        with_frame(as_json(message), |frame| self.write(frame));
    }

    pub fn write_text(&self, text: &str) {
        with_frame(|payload| payload.extend_from_slice(text.as_bytes()), |frame| self.write(frame));
    }

    fn write(&self, frame: &[u8]) {
        self.state().write(&self.stream, frame);
    }

    pub fn first_release(&self) -> Option<Instant> {
        self.state().delayed.first_release()
    }

    /// Writes the delayed frames that are due. A close is reported only after the last frame.
    pub fn poll_event(&self, context: &mut Context) -> Poll<WriterEvent> {
        let mut state = self.state();
        while let Some(frame) = state.delayed.pop_due(context) {
            state.write(&self.stream, &frame);
        }
        if !state.backlog.is_empty() {
            return Poll::Ready(WriterEvent::Backlog);
        }
        if let Some(code) = state.closed.filter(|_| state.delayed.is_empty()) {
            return Poll::Ready(WriterEvent::Closed(code));
        }
        match &mut state.task {
            Some(task) => task.clone_from(context.waker()),
            None => state.task = Some(context.waker().clone()),
        }
        Poll::Pending
    }

    /// Sends the backlog, unless the reader has gone or takes too long over a frame.
    pub async fn flush(&self) -> io::Result<()> {
        while !self.state().backlog.is_empty() {
            timeout(WRITE_WAIT, self.send_oldest()).await??;
        }
        self.state().backlog.shrink_to_fit();
        Ok(())
    }

    async fn send_oldest(&self) -> io::Result<()> {
        loop {
            self.stream.writable().await?;
            let backlog = &mut self.state().backlog;
            let Some(oldest) = backlog.front_mut() else { return Ok(()) };
            match self.stream.try_write(oldest) {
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

/// For the room.
impl FrameSink for SocketWriter {
    fn try_send(&self, fill: Fill, not_before: Option<Instant>) -> bool {
        with_frame(fill, |frame| {
            let mut state = self.state();
            if state.closed.is_some() || state.is_far_behind() {
                return false;
            }
            if not_before.is_none() && state.delayed.is_empty() {
                state.write(&self.stream, frame);
            } else {
                state.delayed.push(frame, not_before);
                state.wake_task();
            }
            true
        })
    }

    fn close(&self, code: CloseCode) {
        let mut state = self.state();
        state.closed.get_or_insert(code);
        state.wake_task();
    }
}

/// For the socket library's pings, pongs and closes. Each write is taken whole, so that none of
/// its frames is ever cut by one of the room's.
pub struct ControlWriter(pub Arc<SocketWriter>);

impl AsyncWrite for ControlWriter {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frame: &[u8]) -> Poll<io::Result<usize>> {
        self.0.write(frame);
        Poll::Ready(Ok(frame.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

/// Builds a text frame around what `fill` appends, and hands it to `send`.
fn with_frame<T>(fill: impl FnOnce(&mut Vec<u8>), send: impl FnOnce(&[u8]) -> T) -> T {
    const LONGEST_HEADER: usize = 10;
    thread_local! {
        static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
    }

    let mut buffer = BUFFER.take();
    buffer.resize(LONGEST_HEADER, 0);
    fill(&mut buffer);
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() };
    let length = (buffer.len() - LONGEST_HEADER) as u64;
    let frame = &mut buffer[LONGEST_HEADER - header.len(length)..];
    header.format(length, &mut &mut *frame).expect("there is room for the header");
    let sent = send(frame);
    BUFFER.set(buffer);
    sent
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::{TcpListener, TcpStream};

    use super::*;

    async fn connected() -> io::Result<(Arc<SocketWriter>, TcpStream)> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let reader = TcpStream::connect(listener.local_addr()?).await?;
        let (_, writing) = listener.accept().await?.0.into_split();
        writing.writable().await?;
        Ok((SocketWriter::new(writing), reader))
    }

    #[tokio::test]
    async fn a_slow_reader_gets_every_byte_in_order() -> io::Result<()> {
        let (writer, mut reader) = connected().await?;
        let mut sent = Vec::new();
        let mut write = |number: usize| {
            let frame = format!("{number},").repeat(30_011);
            writer.write(frame.as_bytes());
            sent.extend_from_slice(frame.as_bytes());
        };
        (0..).take_while(|_| writer.state().backlog.len() < 3).for_each(&mut write);
        // The kernel has room again, and a new frame must still go behind the backlog.
        let mut received = vec![0; 1 << 20];
        reader.read_exact(&mut received).await?;
        write(1000);

        let sending = async move { writer.flush().await };
        tokio::try_join!(sending, reader.read_to_end(&mut received))?;
        assert!(received == sent);
        Ok(())
    }

    #[tokio::test]
    async fn a_delayed_frame_holds_back_later_frames_and_the_close_but_no_pong() -> io::Result<()> {
        let (writer, mut reader) = connected().await?;
        let release = Instant::now() + std::time::Duration::from_millis(20);
        assert!(writer.try_send(&as_json(&1), Some(release)));
        assert!(writer.try_send(&as_json(&2), None));
        writer.close(CloseCode::Refused);
        writer.write_text("pong");

        let event = std::future::poll_fn(|context| writer.poll_event(context)).await;
        assert!(matches!(event, WriterEvent::Closed(CloseCode::Refused)));
        assert!(Instant::now() >= release);
        drop(writer);
        let mut received = Vec::new();
        reader.read_to_end(&mut received).await?;
        assert_eq!(received, b"\x81\x04pong\x81\x011\x81\x012");
        Ok(())
    }

    #[tokio::test]
    async fn a_room_is_refused_once_too_far_ahead_or_shut_out() -> io::Result<()> {
        let (writer, _reader) = connected().await?;
        while writer.state().backlog.is_empty() {
            writer.write(&[0; 1 << 16]);
        }
        let taken =
            (0..1000).take_while(|_| writer.try_send(&as_json(&ServerMessage::Pong), None)).count();
        assert_eq!(taken, FRAMES_BEHIND - 1);

        let (writer, _reader) = connected().await?;
        writer.close(CloseCode::Refused);
        assert!(!writer.try_send(&as_json(&ServerMessage::Pong), None));
        assert_eq!(writer.state().closed, Some(CloseCode::Refused));
        Ok(())
    }
}
