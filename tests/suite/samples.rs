//! Other people's files. They are not ours to ship, so these tests are ignored, and `.ci/run` runs
//! them where the files are.

use crate::lab::assert_each_slip_fails;
use crate::support::{Home, Json, files_in, in_repo};

#[track_caller]
pub fn sample(name: &str) -> String {
    let path = in_repo(&format!("../shared/samples/{name}"));
    assert!(std::path::Path::new(&path).is_file(), "the sample {path} is missing");
    path
}

#[test]
#[ignore = "needs the samples"]
fn the_largest_lab_input_gives_a_students_output() {
    let (input, output) = (sample("lab/in_05.txt"), sample("lab/out_05.txt"));
    let lines = |text: String| {
        text.lines()
            .map(|line| line.trim_end().to_owned())
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
    };
    let ours = lines(Home::new().pdx(&["lab", &input]).ok());
    assert_eq!(ours.len(), 1761);
    assert_eq!(ours, lines(std::fs::read_to_string(output).unwrap()));
}

#[test]
#[ignore = "needs the samples"]
fn students_outputs_pass_a_check_until_one_result_changes() {
    let read = |name| std::fs::read_to_string(sample(name)).unwrap();
    let (input, output) = (read("lab/sections_in.txt"), read("lab/sections_out.txt"));
    assert_each_slip_fails(&input, &output, [" wins", "x wins"], 1);
    assert_each_slip_fails(&read("lab/in_05.txt"), &read("lab/out_05.txt"), ["->", "->x"], 199);
}

#[test]
#[ignore = "needs the samples"]
fn every_row_of_every_table_is_accounted_for() {
    for (name, rows, earlier_scans) in [
        ("tables/kaggle_800.csv", 800, 0),
        ("tables/kaggle_800_latin1.csv", 800, 0),
        ("tables/semicolon_crlf.csv", 800, 0),
        ("tables/banik_41col.csv", 801, 0),
        ("tables/lgreski_forms.csv", 1215, 0),
        ("go/poke_genie_2023.csv", 1722, 0),
        ("go/calcy_iv_2023.csv", 2221, 4),
    ] {
        let path = sample(name);
        let mut session = Json::new();
        let [first, second] = [(); 2].map(|()| session.ask(&format!("import \"{path}\"")));
        assert_eq!(
            [&first["added"], &first["earlier_scans"], &second["added"], &second["duplicates"]],
            [rows, earlier_scans, 0, rows],
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the samples"]
fn every_row_of_the_go_exports_fits_its_cp() {
    for name in ["go/poke_genie_2023.csv", "go/calcy_iv_2023.csv"] {
        let ran = Home::new().pdx(&["--memory", "import", &sample(name)]);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{name}");
    }
}

#[test]
#[ignore = "needs the samples"]
fn a_players_real_work_succeeds() {
    let path = sample("go/poke_genie_2023.csv");
    let mut session = Json::new();
    session.ask(&format!("import \"{path}\""));
    assert_eq!(
        ["dex iv>=90", "dex species:geodude", "raid Groudon"].map(|line| session.list(line).len()),
        [250, 31, 6]
    );
    let all = session.list("dex");
    assert!(!session.list("release surplus").is_empty());
    session.ask("undo");
    assert_eq!(session.list("dex"), all);
}

#[test]
#[ignore = "needs the samples"]
fn every_real_team_reads_with_all_its_sets() {
    let mut session = Json::new();
    for (folder, count) in [("vgc", 150), ("singles", 9)] {
        let folder = format!("../shared/samples/teams/{folder}");
        let mut pastes = files_in(&folder);
        pastes.retain(|(name, _)| name.ends_with(".txt"));
        assert_eq!(pastes.len(), count);
        for (name, text) in pastes {
            let answer = session.ask(&format!("team \"{}/{name}\"", in_repo(&folder)));
            let sets = text.matches("\nAbility:").count();
            assert_eq!(answer["members"].as_array().unwrap().len(), sets, "{name}");
        }
    }
    Home::new().pdx(&["team", &sample("champions_team.txt")]).fails(1, "Pokémon Champions");
}
