//! Creates files and folders that only the store's owner can read, also when root is creating them.
//!
//! Whoever reads them can find the cat, and a server that cannot write them cannot run.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Under `sudo`, hands `path` to the user whose store is in `data_dir`. Otherwise it does nothing.
#[cfg(unix)]
pub fn give_to_owner(data_dir: &Path, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};

    let owned = [data_dir.into(), data_dir.join(super::disk::FILE)];
    let owner = owned.iter().filter_map(|path| path.metadata().ok()).find(|it| it.uid() != 0);
    match owner.filter(|_| rustix::process::geteuid().is_root()) {
        Some(owner) => lchown(path, Some(owner.uid()), Some(owner.gid())),
        None => Ok(()),
    }
}

#[cfg(not(unix))]
pub fn give_to_owner(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

/// With its parents, if they are missing too.
pub fn create_folder(data_dir: &Path, folder: &Path) -> io::Result<()> {
    let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
    let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    missing.into_iter().try_for_each(|created| give_to_owner(data_dir, created))
}

/// Opens a file for writing, and creates it if need be. It follows no link, since root may be asking.
pub fn create_file(data_dir: &Path, path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        options.mode(0o600).custom_flags(rustix::fs::OFlags::NOFOLLOW.bits().cast_signed());
    }
    let file = options.write(true).create(true).truncate(false).open(path)?;
    give_to_owner(data_dir, path)?;
    Ok(file)
}
