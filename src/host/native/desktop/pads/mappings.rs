//! The player's own SDL mappings: `gamecontrollerdb.txt` in the data folder, and `SDL_GAMECONTROLLERCONFIG`.
//!
//! gilrs drops a whole line in silence for one field that it does not know, and takes no notice of an axis's sign.
//! So each line is checked here, and gilrs is given only what it understands.

use crate::host::gamepad::Axis;
use crate::host::native::folder::Folder;
use crate::shell::profile::store::{Disk, MAPPINGS};

const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
const PLATFORM: &str = if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac OS X"
} else {
    "Linux"
};
#[rustfmt::skip]
const CONTROLS: [&str; 19] = [
    "a", "b", "x", "y", "back", "guide", "start", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
    "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "leftx", "lefty",
];
/// SDL's other fields begin with one of these, and have no job here.
const UNUSED: [&str; 9] = ["rightx", "righty", "misc", "paddle", "touchpad", "crc", "hint", "sdk", "type"];
/// A stick that is made of buttons serves as a cross.
const STICK_HALVES: [(&str, &str); 4] =
    [("-leftx", "dpleft"), ("+leftx", "dpright"), ("-lefty", "dpup"), ("+lefty", "dpdown")];

type Guid = [u8; 16];

#[derive(Debug, PartialEq)]
struct Mapping {
    guid: Guid,
    /// As gilrs takes it.
    line: String,
    reversed: Vec<Axis>,
}

/// A later one outranks an earlier.
#[derive(Default)]
pub struct Mappings(Vec<Mapping>);

impl Mappings {
    /// Reads them and hands them to gilrs. Returns what is wrong with them too.
    pub fn install(folder: Option<&Folder>) -> (Mappings, Vec<String>) {
        let (mut mappings, mut complaints) = (Mappings::default(), Vec::new());
        let bytes = folder.map_or(Ok(Vec::new()), |folder| folder.read(MAPPINGS));
        match bytes.and_then(|bytes| String::from_utf8(bytes).map_err(|_| "it is not UTF-8; save it as that".into())) {
            Ok(text) => complaints.extend(mappings.add(MAPPINGS, &text)),
            Err(cause) => complaints.push(format!("Cannot read {MAPPINGS}: {cause}.")),
        }
        complaints.extend(mappings.add(VARIABLE, &std::env::var(VARIABLE).unwrap_or_default()));
        if !mappings.0.is_empty() {
            let lines: Vec<&str> = mappings.0.iter().map(|mapping| mapping.line.as_str()).collect();
            // gilrs puts its built-in mappings above any that it is given, and only this variable above those.
            // SAFETY: it is set before any thread or C library has been started.
            #[allow(unsafe_code)]
            unsafe {
                std::env::set_var(VARIABLE, lines.join("\n"));
            }
        }
        (mappings, complaints)
    }

    /// Adds the good lines, and describes the first bad one.
    fn add(&mut self, source: &str, text: &str) -> Option<String> {
        let mut complaint = None;
        for (at, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
            match parse(line.trim()) {
                Ok(mapping) => self.0.extend(mapping),
                Err(cause) => complaint = complaint.or(Some(format!("{source}, line {}: {cause}.", at + 1))),
            }
        }
        complaint
    }

    pub fn is_reversed(&self, guid: Guid, axis: Axis) -> bool {
        self.0.iter().rfind(|mapping| mapping.guid == guid).is_some_and(|mapping| mapping.reversed.contains(&axis))
    }
}

/// `None` for a comment, or a line for another system.
fn parse(line: &str) -> Result<Option<Mapping>, String> {
    let line = line.to_lowercase();
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    let is_foreign = |field: &&str| {
        field.strip_prefix("platform:").is_some_and(|platform| !platform.trim().eq_ignore_ascii_case(PLATFORM))
    };
    if line.is_empty()
        || line.starts_with('#')
        || fields.iter().any(is_foreign)
        || matches!(fields[0], "xinput" | "default")
    {
        return Ok(None);
    }
    let id = u128::from_str_radix(fields[0], 16).ok().filter(|_| fields[0].len() == 32);
    let mut guid = id.ok_or("it should begin with a pad's id of 32 hexadecimal digits, and a comma")?.to_be_bytes();
    // Newer SDL puts a checksum of the name here, and gilrs does not.
    (guid[2], guid[3]) = (0, 0);
    let (mut controls, mut reversed) = (String::new(), Vec::new());
    for field in fields.iter().skip(2).filter(|field| !field.is_empty()) {
        let (name, input) = field.split_once(':').ok_or_else(|| format!("`{field}` should be like a:b0"))?;
        let (name, input) = (name.trim(), input.trim());
        let name = STICK_HALVES.iter().find(|(half, _)| *half == name).map_or(name, |(_, direction)| direction);
        let is_unused = UNUSED.iter().any(|unused| name.trim_start_matches(['+', '-']).starts_with(unused));
        if name == "platform" || is_unused || input.is_empty() {
            continue;
        }
        if !CONTROLS.contains(&name) {
            return Err(format!("`{name}` is not one of SDL's controls"));
        }
        if !is_input(input) {
            return Err(format!("`{field}` should end in a button, hat or axis, such as b0, h0.1 or -a1"));
        }
        let is_inverted = input.ends_with('~');
        match name {
            "leftx" if is_inverted => reversed.push(Axis::StickRight),
            "lefty" if is_inverted => reversed.push(Axis::StickUp),
            "dpleft" if input.starts_with('+') != is_inverted => reversed.push(Axis::CrossRight),
            "dpup" if input.starts_with('+') != is_inverted => reversed.push(Axis::CrossUp),
            _ => {}
        }
        controls += &format!("{name}:{input},");
    }
    if controls.is_empty() {
        return Err("it should have the pad's name and then its controls, such as a:b0".into());
    }
    Ok(Some(Mapping { guid, line: format!("{:032x},pad,{controls}", u128::from_be_bytes(guid)), reversed }))
}

fn is_input(input: &str) -> bool {
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit()) && digits.parse::<u16>().is_ok();
    let axis = input.strip_prefix(['+', '-']).unwrap_or(input).strip_prefix('a');
    let hat = input.strip_prefix('h').and_then(|hat| hat.split_once('.'));
    input.strip_prefix('b').is_some_and(is_number)
        || axis.is_some_and(|axis| is_number(axis.strip_suffix('~').unwrap_or(axis)))
        || hat.is_some_and(|(hat, direction)| is_number(hat) && matches!(direction, "1" | "2" | "4" | "8"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const ID: &str = "03000000091200000200000000010000";

    fn read(text: &str) -> (Vec<String>, Option<String>) {
        let mut mappings = Mappings::default();
        let complaint = mappings.add(MAPPINGS, text);
        (mappings.0.into_iter().map(|mapping| mapping.line).collect(), complaint)
    }

    #[test]
    fn a_line_reads_the_same_however_it_was_typed_or_whichever_sdl_wrote_it() {
        for text in [
            format!("{ID},Panel,a:b7,dpleft:b8,platform:{PLATFORM},"),
            format!("\u{feff}# mine\r\n\r\n  {ID}, Panel, A: B7, dpleft:b8 \r\n"),
            format!("0300a1b2{},Panel,crc:b2a1,a:b7,misc2:b3,x:,-leftx:b8,hint:!SDL_LABELS:=1,+rightx:b1", &ID[8..]),
            format!("{ID},Panel,a:b7,dpleft:b8\n{ID},Panel,a:b0,platform:Android,\nxinput,Pad,a:b0"),
        ] {
            assert_eq!(read(&text), (vec![format!("{ID},pad,a:b7,dpleft:b8,")], None), "{text}");
        }
    }

    #[test]
    fn a_bad_line_is_named_and_costs_only_itself() {
        for (bad, cause) in [
            ("Panel,a:b7".into(), "32 hexadecimal"),
            (format!("{ID};Panel;a:b7"), "a comma"),
            (format!("{ID},Panel,strat:b7"), "`strat`"),
            (format!("{ID},Panel,a:7"), "`a:7`"),
            (format!("{ID},Panel,a=b7"), "`a=b7`"),
            (format!("{ID},a:b7"), "name"),
        ] {
            let (lines, complaint) = read(&format!("\n{bad}\n{ID},Panel,a:b7"));
            let complaint = complaint.unwrap();
            assert!(lines.len() == 1 && complaint.contains("line 2") && complaint.contains(cause), "{complaint}");
        }
    }

    #[test]
    fn axes_that_run_backward_are_noted() {
        let mapping = parse(&format!("{ID},Panel,dpleft:-a0,dpright:+a0,dpup:+a1,dpdown:-a1,leftx:a2~,lefty:a3"));
        assert_eq!(mapping.unwrap().unwrap().reversed, [Axis::CrossUp, Axis::StickRight]);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn whatever_is_accepted_is_plain_and_reads_the_same_again(fields in "((a|dpup|[-+]?lefty|é|\\x00):[-+]?[abh][0-9.é]{0,3}~?,){0,4}") {
            if let Ok(Some(mapping)) = parse(&format!("{ID},\0,{fields}")) {
                prop_assert!(mapping.line.bytes().all(|byte| byte.is_ascii_graphic()));
                prop_assert_eq!(parse(&mapping.line), Ok(Some(mapping)));
            }
        }
    }
}
