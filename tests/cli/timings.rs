//! `kiln build --timings`.

use crate::lab::Lab;

/// Whether each row is on the critical path, and its cells.
fn rows(lab: &Lab, file: &str) -> Vec<(bool, Vec<String>)> {
    let page = std::fs::read_to_string(lab.path(file)).unwrap();
    let cells = |row: &str| row.split("<td>").skip(1).map(|cell| cell.split('<').next().unwrap().into()).collect();
    page.split("<tr").skip(2).map(|row| (row.starts_with(" class=\"critical\""), cells(row))).collect()
}

#[test]
fn the_chart_has_each_step_with_its_own_processor_time() {
    let lab = Lab::new();
    // A second by the kernel's exact count, however busy the machine is. `ulimit -t` only samples it.
    let spent = "read -r counts </proc/self/stat && set -- $counts && [ $((${14} + ${15})) -ge 100 ]";
    lab.recipe("busy", "", &format!("until {spent}; do :; done; touch $OUT/busy"));
    lab.recipe("one", "needs = [\"busy\"]", "touch $OUT/one");
    lab.run("build toy --timings").passed();
    let rows = rows(&lab, "kiln-timings.html");
    assert_eq!([&rows[0].1[0], &rows[1].1[0]], ["busy", "one"]);
    assert!(rows.len() == 3 && rows[2].1[0].ends_with(".tar.zst") && rows.iter().all(|row| row.0), "{rows:?}");
    let processor = |row: usize| rows[row].1[2].trim_end_matches(" s").parse::<f64>().unwrap();
    assert!(processor(0) >= 0.9 && processor(1) < processor(0), "{rows:?}");
}

#[test]
fn a_failed_build_has_a_chart_and_a_wrong_path_stops_it_first() {
    let lab = Lab::new();
    lab.recipe("base", "", "touch $OUT/base");
    lab.recipe("one", "needs = [\"base\"]", "false");
    lab.run("build toy --timings=nowhere/chart.html").failed_with("nowhere/chart.html");
    assert_eq!(lab.count("artifacts"), 0);
    lab.run("build toy --timings=chart.html").failed_with("one failed");
    assert_eq!(rows(&lab, "chart.html")[0].1[0], "base");
}
