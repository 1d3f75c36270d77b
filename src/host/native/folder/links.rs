//! Follows symbolic links.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: u32 = 40;

/// Where a path leads, even if part of it does not exist yet, or it is a link to a file that does not.
pub fn destination(path: &Path) -> PathBuf {
    follow(&std::path::absolute(path).unwrap_or_else(|_| path.into()), &mut 0)
}

fn follow(path: &Path, links: &mut u32) -> PathBuf {
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    let (Some(parent), Some(last)) = (path.parent(), path.components().next_back()) else { return path.into() };
    let parent = follow(parent, links);
    if last == Component::ParentDir {
        return parent.parent().unwrap_or(&parent).into();
    }
    match fs::read_link(parent.join(last)) {
        Ok(target) if *links < MOST_LINKS => {
            *links += 1;
            follow(&parent.join(target), links)
        }
        _ => parent.join(last),
    }
}
