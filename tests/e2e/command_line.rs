//! The commands that need no running bot.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn faceoff(folder: &Path, arguments: &[&str], environment: &[(&str, &str)], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_faceoff"));
    // Should a test ever get as far as connecting, it meets a closed port of this machine.
    command.env_clear().env("FACEOFF_API_URL", "http://127.0.0.1:1").envs(environment.iter().copied());
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn on_record(arguments: &[&str], record: impl AsRef<[u8]>) -> Run {
    faceoff(&std::env::temp_dir(), arguments, &[], record.as_ref())
}

#[track_caller]
fn assert_fails(run: &Run, code: i32, words: &[&str]) {
    assert!(
        run.code == code && words.iter().all(|word| run.err.contains(word)),
        "exit {}: {}",
        run.code,
        run.err
    );
}

#[test]
fn every_case_of_both_rulebooks_replays_as_expected() {
    let cases = [
        include_str!("../cases/capella-cases.jsonl"),
        include_str!("../cases/capella-format-2-cases.jsonl"),
        include_str!("../cases/hockey-cases.jsonl"),
        include_str!("../cases/hockey-format-2-cases.jsonl"),
    ];
    for line in cases.iter().flat_map(|file| file.lines()) {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = on_record(&["replay", "-", "--json"], case["record"].to_string());
        match case["expect"].get("illegal") {
            Some(index) => assert_fails(&run, 1, &[&format!("illegal action {index} ")]),
            None => assert_eq!(
                serde_json::from_str::<Value>(&run.out).ok().as_ref(),
                Some(&case["expect"]),
                "{}",
                case["name"]
            ),
        }
    }
}

#[test]
fn an_illegal_action_is_explained_in_the_games_words() {
    let record = json!({"format": 1, "game": "capella", "actions": ["first red", "move g1"]});
    assert_fails(
        &on_record(&["replay", "-", "--json"], record.to_string()),
        1,
        &["illegal action 1", "No line joins b1 to g1"],
    );
}

#[test]
fn a_bad_record_is_refused_with_its_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let with =
        |key: &str, value: &str| format!(r#"{{"format":1,"game":"hockey","actions":[],"{key}":{value}}}"#);
    let nested = with("options", &("[".repeat(10_000) + &"]".repeat(10_000)));
    let objects = format!("[{}0]", r#"{"":0},"#.repeat(1_000_000));
    for (text, cause) in [
        ("", "EOF"),
        ("[1,\"capella\",{},null,[]]", "JSON object"),
        (r#"{"format":3,"game":"capella","actions":[]}"#, "format 3"),
        (r#"{"format":1,"game":"chess","actions":[]}"#, "unknown game \"chess\""),
        (r#"{"format":1,"game":"capella"}"#, "actions"),
        (r#"{"format":1,"game":"capella","actions":[7]}"#, "expected a string"),
        (r#"{"format":1,"game":"capella","options":{"map":"mars"},"actions":[]}"#, "mars"),
        (r#"{"format":1,"game":"hockey","start":{},"actions":[]}"#, "bad position"),
        (&nested, "recursion limit"),
        (&with("start", &objects), "its `start` is larger than the limit of 64 KiB"),
        (&with("options", &objects), "its `options` is larger"),
        (&format!(r#"{{"format":{objects}}}"#), "its `format` is larger"),
        (&format!(r#"{{"start":{objects}"#), "EOF"),
        (&" ".repeat(9 << 20), "larger than the limit"),
    ] {
        std::fs::write(folder.path().join("bad.json"), text).unwrap();
        assert_fails(
            &faceoff(folder.path(), &["replay", "bad.json", "--json"], &[], b""),
            2,
            &["bad.json", cause],
        );
    }
    assert_fails(
        &faceoff(folder.path(), &["replay", "absent.json"], &[], b""),
        2,
        &["absent.json", "No such file"],
    );
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let text =
        "{\"format\": 1,\n\"game\": \"capella\", \"players\": [\"Оля\"],\n\"actions\": [\"first blue\"]}\n";
    let plain = on_record(&["replay", "-", "--json"], text).out;
    assert!(plain.contains("\"first\":\"blue\""));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.into_bytes(), utf16] {
        assert_eq!(on_record(&["replay", "-", "--json"], saved).out, plain);
    }
}

#[test]
fn a_record_is_drawn_as_a_picture_and_as_an_animation() {
    let folder = tempfile::tempdir().unwrap();
    let record =
        json!({"format": 1, "game": "capella", "actions": ["first red", "move c1", "move e1"]}).to_string();
    let run =
        faceoff(folder.path(), &["replay", "-", "--png", "a.png", "--gif", "a.gif"], &[], record.as_bytes());
    assert_eq!((run.code, run.out.as_str()), (0, ""));
    assert!(std::fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(std::fs::read(folder.path().join("a.gif")).unwrap().starts_with(b"GIF89a"));
    assert_fails(
        &faceoff(folder.path(), &["replay", "-", "--png", "no/a.png"], &[], record.as_bytes()),
        2,
        &["no/a.png"],
    );
}

#[test]
fn a_suggestion_is_legal_repeats_and_ignores_the_other_hand() {
    let battle = |blue_hand: &str| {
        let actions = ["first red", "move c2", "move c4", "move c4", "deal red drill laser warp", blue_hand];
        json!({"format": 1, "game": "capella", "options": {"map": "skirmish"}, "actions": actions})
            .to_string()
    };
    for (level, seed) in [("easy", "1"), ("normal", "2"), ("hard", "3"), ("hard", "4")] {
        let suggest =
            |record: String| on_record(&["suggest", "-", "--level", level, "--seed", seed], record).out;
        let choice = suggest(battle("deal blue hull shield shield"));
        assert!(
            ["play red drill\n", "play red laser\n", "play red warp\n"].contains(&choice.as_str()),
            "{choice}"
        );
        assert_eq!(suggest(battle("deal blue mirror torpedo warp")), choice);
    }
    assert!(
        on_record(&["suggest", "-"], r#"{"format":1,"game":"hockey","actions":[]}"#)
            .out
            .starts_with("place red ")
    );
    assert_fails(
        &on_record(&["suggest", "-"], r#"{"format":1,"game":"capella","actions":[]}"#),
        1,
        &["chance decides"],
    );
}

#[test]
fn without_a_token_the_set_up_steps_are_printed() {
    let folder = tempfile::tempdir().unwrap();
    assert_fails(&faceoff(folder.path(), &[], &[], b""), 2, &["DISCORD_TOKEN", "faceoff playground"]);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_bad_config_is_refused_with_its_file_and_the_cause_but_never_its_token() {
    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        ("databse = \"a.db\"", "unknown key `databse`; did you mean `database`?"),
        ("DISCORD_TOKEN = \"s3cret\"", "did you mean `token`?"),
        ("# first\ntoken = s3cret", "line 2"),
        ("matches_per_user = \"many\"", "key `matches_per_user`: expected a whole number"),
        ("lobby_expiry = true", "`lobby_expiry`"),
        (r#"database = "C:\Users\ann\faceoff.db""#, "line 1: in double quotes a backslash"),
        (r#"database = “C:\Users\ann\faceoff.db”"#, "line 1: in double quotes a backslash"),
        (r#"database = "data\""#, "line 1: in double quotes a backslash"),
        (r#"database = "data\new.db""#, "key `database`: in double quotes a backslash"),
        (r#"api_ca = "\trusted.pem""#, "key `api_ca`: in double quotes a backslash"),
        (r#"token = "s3cret\q""#, "line 1: in double quotes a backslash"),
    ] {
        std::fs::write(folder.path().join("config.toml"), text).unwrap();
        let run = faceoff(folder.path(), &[], &[], b"");
        assert_fails(&run, 2, &["config.toml", cause]);
        assert!(!run.err.contains("s3cret"));
    }
    assert_fails(
        &faceoff(folder.path(), &["--config", "absent.toml"], &[], b""),
        2,
        &["absent.toml", "No such file"],
    );
}

#[test]
fn a_backslash_in_single_quotes_or_doubled_is_part_of_the_path() {
    let folder = tempfile::tempdir().unwrap();
    for text in [r"database = 'data\new.db'", r#"database = "data\\new.db""#] {
        std::fs::write(folder.path().join("config.toml"), text).unwrap();
        assert_fails(&faceoff(folder.path(), &["export", "1"], &[], b""), 1, &[r"data\new.db"]);
    }
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file_however_that_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}# Налаштування\r\nDatabase\u{a0}= “file.db”\r\n";
    std::fs::write(
        folder.path().join("config.toml"),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let variable = [("FACEOFF_DATABASE", "variable.db")];
    assert_fails(&faceoff(folder.path(), &["export", "1"], &[], b""), 1, &["file.db"]);
    assert_fails(&faceoff(folder.path(), &["export", "1"], &variable, b""), 1, &["variable.db"]);
    assert_fails(
        &faceoff(folder.path(), &["export", "1", "--database", "flag.db"], &variable, b""),
        1,
        &["flag.db"],
    );
}

#[test]
fn a_database_that_cannot_be_used_is_named_with_the_cause_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        |database| faceoff(folder.path(), &["--database", database], &[("DISCORD_TOKEN", "a.b.c")], b"");
    assert_fails(&start("absent/faceoff.db"), 1, &["absent/faceoff.db", "No such file"]);

    std::fs::write(
        folder.path().join("notes.txt"),
        "not a database, though long enough to look like one\n".repeat(9),
    )
    .unwrap();
    let create =
        |name, sql| rusqlite::Connection::open(folder.path().join(name)).unwrap().execute_batch(sql).unwrap();
    create("newer.db", "CREATE TABLE future (a); PRAGMA user_version = 99");
    create("other.db", "CREATE TABLE recipes (a)");
    for (name, cause) in
        [("notes.txt", "not a database"), ("newer.db", "newer version"), ("other.db", "another program")]
    {
        let before = std::fs::read(folder.path().join(name)).unwrap();
        assert_fails(&start(name), 1, &[name, cause]);
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), before);
    }
}

#[test]
fn shell_completions_know_the_commands() {
    assert!(on_record(&["completions", "bash"], "").out.contains("playground"));
}
