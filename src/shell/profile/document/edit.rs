//! Sets one key of a TOML file, wherever and however the player has written it.

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use super::statement::{self, Kind, Path, Statement, folded};

#[derive(Debug, Clone)]
pub struct Edit {
    pub tables: Vec<String>,
    pub key: String,
    pub value: Value,
    /// It is a record, which a lower number does not replace. In a text, each character is a record of its own.
    pub only_higher: bool,
}

impl Edit {
    pub fn new(tables: &[&str], key: &str, value: impl Into<Value>) -> Edit {
        Edit {
            tables: tables.iter().map(|&table| table.into()).collect(),
            key: key.into(),
            value: value.into(),
            only_higher: false,
        }
    }

    pub(super) fn apply(&self, statements: &mut Vec<Statement>) {
        let path: Path = self.tables.iter().chain([&self.key]).map(|part| folded(part)).collect();
        let table = &path[..self.tables.len()];
        let mut is_set = false;
        for statement in statements.iter_mut() {
            match &statement.kind {
                Kind::Values(values) if values.iter().any(|(other, _)| *other == path) => {
                    self.set_in(statement);
                    is_set = true;
                }
                // A slip in this very key would go on being complained of, and a value in a table's place would clash.
                Kind::Bad(Some(other)) if *other == path => comment_out(statement),
                Kind::Values(values) if matches!(&values[..], [(other, value)] if blocks(other, value, &path)) => {
                    comment_out(statement);
                }
                _ => {}
            }
        }
        if !is_set {
            self.add(table, statements);
        }
    }

    /// TOML lets a table be defined only once, so a new key must join its table in the form that that has.
    fn add(&self, table: &[String], statements: &mut Vec<Statement>) {
        let in_section = |statement: &Statement| statement.table == table && !matches!(statement.kind, Kind::Remark);
        let last = statements.iter().rposition(in_section);
        let line = self.line();
        if let Some(last) = last {
            statements.insert(last + 1, Statement::first(&line, 0, &table.to_vec()));
        } else if table.is_empty() {
            statements.insert(0, Statement::first(&line, 0, &Path::new()));
        } else if let Some(nearest) = nearest_with_own_tables(statements, table) {
            self.set_in(nearest);
        } else {
            let heading = Vec::from_iter(self.tables.iter().map(|name| toml_edit::Key::new(name).to_string()));
            for text in ["\n".into(), format!("[{}]\n", heading.join(".")), line] {
                statements.push(Statement::first(&text, 0, &table.to_vec()));
            }
        }
    }

    fn line(&self) -> String {
        format!("{} = {}\n", toml_edit::Key::new(&self.key), self.value.clone().decorated("", ""))
    }

    fn set_in(&self, statement: &mut Statement) {
        let Some(mut document) = statement::parse(&statement.text) else { return };
        self.set(&mut document, statement.table.len());
        statement.text = document.to_string();
        statement.kind = Kind::Values(statement::values(&document, &statement.table));
    }

    /// The document stands inside the first `depth` of the tables.
    fn set(&self, document: &mut DocumentMut, depth: usize) {
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in self.tables.iter().skip(depth) {
            let item = table.entry(&spelling(table, name)).or_insert(dotted_table());
            if !item.is_table_like() {
                *item = dotted_table();
            }
            let Some(inner) = item.as_table_like_mut() else { return };
            table = inner;
        }
        let key = spelling(table, &self.key);
        match table.get_mut(&key).and_then(Item::as_value_mut) {
            Some(old) if self.only_higher && self.value.is_integer() && old.as_integer() >= self.value.as_integer() => {
            }
            Some(old) => {
                let comments = old.decor().clone();
                *old = match (old.as_str(), self.value.as_str()) {
                    (Some(old), Some(new)) if self.only_higher => higher_at_each_place(old, new).into(),
                    _ => self.value.clone(),
                };
                *old.decor_mut() = comments;
            }
            None => {
                table.insert(&key, Item::Value(self.value.clone()));
            }
        }
    }
}

fn higher_at_each_place(one: &str, other: &str) -> String {
    let (mut one, mut other) = (one.chars(), other.chars());
    std::iter::from_fn(|| one.next().max(other.next())).collect()
}

/// Whether a value stands where `path` needs a table.
fn blocks(place: &Path, value: &Value, path: &Path) -> bool {
    path.starts_with(place) && !value.is_inline_table()
}

fn comment_out(statement: &mut Statement) {
    statement.text = statement.text.split_inclusive('\n').map(|line| format!("# {line}")).collect();
    statement.kind = Kind::Remark;
}

/// The statement whose dotted key or inline table leads furthest towards `table`.
fn nearest_with_own_tables<'a>(statements: &'a mut [Statement], table: &[String]) -> Option<&'a mut Statement> {
    let (mut nearest, mut deepest) = (None, 0);
    for statement in statements {
        let Kind::Values(values) = &statement.kind else { continue };
        let shared = |(path, _): &(Path, Value)| path.iter().zip(table).take_while(|(a, b)| a == b).count();
        let depth = values.iter().map(shared).max().unwrap_or(0);
        if depth > statement.table.len() && depth >= deepest {
            (nearest, deepest) = (Some(statement), depth);
        }
    }
    nearest
}

/// A key as the table has it, in whatever letter case.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(other, _)| other).find(|other| folded(other) == folded(key)).unwrap_or(key).into()
}

fn dotted_table() -> Item {
    let mut table = InlineTable::new();
    table.set_dotted(true);
    Item::Value(table.into())
}
