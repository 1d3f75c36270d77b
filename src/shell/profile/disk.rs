//! Where a host keeps the stored files.

/// Turns a file's contents into what they should be, or says why it must be left alone.
pub type Rewrite<'a> = &'a mut dyn FnMut(&[u8]) -> Result<Vec<u8>, String>;

/// A missing file is an empty one, and an error is its cause in plain words.
pub trait Disk {
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;

    /// Replaces the file whole or not at all, with no other writer in between.
    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String>;

    fn remove(&self, name: &str) -> Result<(), String>;

    /// Each file in a folder, by the name that the other methods take, with its bytes.
    fn sizes(&self, folder: &str) -> Vec<(String, u64)>;
}
