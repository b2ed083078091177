//! The `excluded-*.txt` files: lines of `NAME: REASON`, under a heading `[SUITE]`, or `[SUITE of 16]` for one GCC.

use std::collections::BTreeSet;

pub fn names<'a>(lists: &[&'a str], suite: &str, programs: &[String]) -> BTreeSet<&'a str> {
    let (mut names, heading) = (BTreeSet::new(), format!("[{suite}]"));
    for list in lists {
        let section =
            list.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.starts_with('['));
        for line in section.filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (name, _reason) = line.split_once(": ").unwrap_or_else(|| panic!("`{line}` gives no reason"));
            assert!(programs.iter().any(|program| program == name), "{name} is not in {suite}");
            assert!(names.insert(name), "{name} is excluded twice");
        }
    }
    names
}
