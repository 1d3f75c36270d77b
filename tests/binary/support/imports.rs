//! Finds which source files of a crate import which.
//!
//! It reads tokens rather than a syntax tree, so that paths inside macros count like any others. A path counts if it
//! starts with `crate`, `super`, `self` or a child module, and it leads to the file of its longest prefix that is a
//! module. A bare `mod x;` imports nothing, and whatever is marked `#[cfg(test)]` is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names between the `::`s of a path. Those of a module start below the crate.
type Segments = Vec<String>;

/// Each file, such as `src/shell/mod.rs`, with the other files that it imports.
pub struct Imports(pub BTreeMap<String, BTreeSet<String>>);

impl Imports {
    /// Reads the library whose root is `src/lib.rs` in this folder.
    pub fn of_crate(folder: impl AsRef<Path>) -> Imports {
        let mut reader = Reader { folder: folder.as_ref().into(), files: BTreeMap::new(), paths: Vec::new() };
        reader.read_file(&[], "src/lib.rs");
        let mut imports = BTreeMap::from_iter(reader.files.values().map(|file| (file.clone(), BTreeSet::new())));
        for (module, path) in &reader.paths {
            let from = &reader.files[module];
            if let Some(to) = reader.resolve(module, path)
                && to != from
            {
                imports.entry(from.clone()).or_default().insert(to.clone());
            }
        }
        Imports(imports)
    }

    /// Every import by a file whose name starts with `from`, as the importer and the imported.
    pub fn under(&self, from: &str) -> Vec<(&str, &str)> {
        let mut found = Vec::new();
        for (file, imported) in &self.0 {
            if file.starts_with(from) {
                found.extend(imported.iter().map(|other| (file.as_str(), other.as_str())));
            }
        }
        found
    }

    /// Some files in `folder`, each of which imports the next, and the last the first.
    pub fn circle_in(&self, folder: &str) -> Option<Vec<&str>> {
        let mut cleared = BTreeSet::new();
        self.0.keys().find_map(|file| self.circle_from(file, folder, &mut Vec::new(), &mut cleared))
    }

    /// A depth-first search. `trail` holds the files that led here, and `cleared` those that lead to no circle.
    fn circle_from<'a>(
        &'a self,
        file: &'a str,
        folder: &str,
        trail: &mut Vec<&'a str>,
        cleared: &mut BTreeSet<&'a str>,
    ) -> Option<Vec<&'a str>> {
        if !file.starts_with(folder) || cleared.contains(file) {
            return None;
        }
        if let Some(start) = trail.iter().position(|&earlier| earlier == file) {
            return Some(trail[start..].to_vec());
        }
        trail.push(file);
        for imported in &self.0[file] {
            if let Some(circle) = self.circle_from(imported, folder, trail, cleared) {
                return Some(circle);
            }
        }
        trail.pop();
        cleared.insert(file);
        None
    }
}

struct Reader {
    folder: PathBuf,
    /// The file that holds each module.
    files: BTreeMap<Segments, String>,
    /// Every path as it is written, after the module in which it stands.
    paths: Vec<(Segments, Segments)>,
}

impl Reader {
    fn read_file(&mut self, module: &[String], file: &str) {
        let text = std::fs::read_to_string(self.folder.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.files.insert(module.to_vec(), file.into());
        self.read_tokens(module, text.parse().unwrap());
    }

    fn read_tokens(&mut self, module: &[String], stream: TokenStream) {
        let tokens = Vec::from_iter(stream);
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (_, [TokenTree::Group(attribute), item @ ..])
                    if is_punct(first, '#') && attribute.to_string().replace(' ', "") == "[cfg(test)]" =>
                {
                    after_item(item)
                }
                (TokenTree::Ident(keyword), [TokenTree::Ident(name), body, after @ ..]) if keyword == "mod" => {
                    self.read_module(module, name.to_string(), body);
                    after
                }
                (TokenTree::Ident(_), [colon, other, ..]) if is_punct(colon, ':') && is_punct(other, ':') => {
                    self.read_path(module, Vec::new(), rest)
                }
                (TokenTree::Group(group), _) => {
                    self.read_tokens(module, group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// `body` is the module's braces, or the semicolon of one that has its own file.
    fn read_module(&mut self, parent: &[String], name: String, body: &TokenTree) {
        let module = [parent, &[name]].concat();
        if let TokenTree::Group(braces) = body {
            self.files.insert(module.clone(), self.files[parent].clone());
            self.read_tokens(&module, braces.stream());
        } else {
            let stem = format!("src/{}", module.join("/"));
            let is_flat = self.folder.join(format!("{stem}.rs")).exists();
            self.read_file(&module, &format!("{stem}{}", if is_flat { ".rs" } else { "/mod.rs" }));
        }
    }

    /// Reads the rest of a path, or of a `use` tree, that begins with `path`. Returns the tokens after it.
    fn read_path<'a>(&mut self, module: &[String], mut path: Segments, tokens: &'a [TokenTree]) -> &'a [TokenTree] {
        let mut rest = tokens;
        while let [TokenTree::Ident(name), after @ ..] = rest {
            path.push(name.to_string());
            rest = after;
            match rest {
                [colon, other, after @ ..] if is_punct(colon, ':') && is_punct(other, ':') => rest = after,
                _ => {
                    self.paths.push((module.to_vec(), path));
                    return rest;
                }
            }
        }
        if let [TokenTree::Group(braces), after @ ..] = rest {
            let branches = Vec::from_iter(braces.stream());
            for branch in branches.split(|token| is_punct(token, ',')).filter(|branch| !branch.is_empty()) {
                self.read_path(module, path.clone(), branch);
            }
            return after;
        }
        // It ends in `::*` or `::<`. A lone name before `::<` is a generic function or type, and no module.
        if path.len() > 1 || rest.first().is_some_and(|token| is_punct(token, '*')) {
            self.paths.push((module.to_vec(), path));
        }
        rest
    }

    /// The file that a path leads to, if it is in this crate.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<&String> {
        let mut target = module.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => target.clear(),
                "self" => {}
                "super" => target.truncate(target.len() - 1),
                _ => {
                    let child = [&target[..], std::slice::from_ref(segment)].concat();
                    if self.files.contains_key(&child) {
                        target = child;
                    } else if index == 0 {
                        return None;
                    } else {
                        break;
                    }
                }
            }
        }
        self.files.get(&target)
    }
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// The tokens after the item, field or statement with which these begin.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_braces =
        |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    let end = tokens.iter().position(|token| is_punct(token, ';') || is_punct(token, ',') || is_braces(token));
    end.map_or(&[], |end| &tokens[end + 1..])
}
