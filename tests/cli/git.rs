//! What needs Git: `--since`, what a walk ignores, and diffs that apply.

use crate::{Project, TIDY, UNTIDY};

fn committed(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    let commit = "git -c user.name=a -c user.email=a@example.com commit -qm a";
    project.shell(&format!("git init -q; git add -f .; {commit}")).prints(0, "");
    project
}

fn untidy(numbers: std::ops::Range<u32>) -> String {
    numbers.map(|number| format!("%{number}=my.op\n")).collect()
}

#[test]
fn since_formats_the_changes_of_edited_renamed_and_new_files() {
    let (old, other) = (untidy(0..20), untidy(30..50));
    let project =
        committed(&[("t/an edit.mlir", &old), ("old.mlir", &other), ("t/b.mlir", UNTIDY)]);
    let edit = "git mv old.mlir 't/new name.mlir'; cd t; cp b.mlir untracked.mlir
        cat b.mlir >> 'new name.mlir'; cat b.mlir >> 'an edit.mlir'";
    project.shell(&format!("{edit}; $FMT -w --since HEAD .")).says("3 files changed, 1 unchanged");
    assert_eq!(project.read("t/an edit.mlir"), old + TIDY);
    assert_eq!(project.read("t/new name.mlir"), other + TIDY);
    assert_eq!([project.read("t/b.mlir"), project.read("t/untracked.mlir")], [UNTIDY, TIDY]);
    project.fmt(&["--check", "--since", "HEAD", "."]).prints(0, "");

    let buffer = format!("{UNTIDY}%1=my.op\n");
    let run = project.fmt_stdin(&["--since", "HEAD", "--stdin-filename", "t/b.mlir"], &buffer);
    run.prints(0, &format!("{UNTIDY}%1 = my.op\n"));
}

#[test]
fn since_says_what_it_lacks() {
    let files = [("a.mlir", UNTIDY)];
    Project::with(&files).fmt(&["--since", "HEAD", "."]).prints(2, "").says("needs a Git repo");
    let project = committed(&files);
    project.fmt(&["--since", "nope", "."]).prints(2, "").says("no revision `nope`");
    project.fmt(&["--since=--output=made", "."]).prints(2, "").says("no revision");
    project.fmt(&["--since", "HEAD"]).prints(2, "").says("needs a path");
}

#[test]
fn a_walk_ignores_exactly_what_git_does() {
    let patterns = "gen/\n{a,b}.mlir\n";
    let project = committed(&[(".gitignore", patterns), ("gen/tracked.mlir", UNTIDY)]);
    let script = "mkdir .hidden inner; git init -q inner; echo x.mlir > inner/.gitignore
        for f in gen/new a .hidden/x inner/x inner/y; do cp gen/tracked.mlir $f.mlir; done
        $FMT --check .";
    let expected = "./.hidden/x.mlir\n./a.mlir\n./gen/tracked.mlir\n./inner/y.mlir\n";
    project.shell(script).prints(1, expected);
}

#[test]
fn a_diff_applies_with_patch_and_with_git() {
    let names = ["a b.mlir", "d/\"tab\t.mlir"];
    for apply in ["patch -s -p0", "git apply -p0"] {
        let project = committed(&names.map(|name| (name, UNTIDY)));
        std::fs::write(project.path("latin.mlir"), b"// caf\xE9\n%0=my.op // \xFF").unwrap();
        project.shell(&format!("$FMT --diff . | {apply}")).prints(0, "");
        assert_eq!(names.map(|name| project.read(name)), [TIDY, TIDY]);
        let latin = std::fs::read(project.path("latin.mlir")).unwrap();
        assert_eq!(latin, b"// caf\xE9\n%0 = my.op // \xFF\n");
    }
}

#[test]
fn since_compares_with_what_a_checkout_would_write() {
    let project =
        committed(&[(".gitattributes", "*.mlir ident\n"), ("a.mlir", "%0=my.op \"$Id$\"\n")]);
    project.shell(
        "rm a.mlir; git checkout -q a.mlir; echo '%1=my.op' >> a.mlir; $FMT -w --since HEAD .",
    );
    let text = project.read("a.mlir");
    assert!(text.starts_with("%0=my.op \"$Id: ") && text.ends_with("%1 = my.op\n"), "{text}");
}

#[test]
fn textconv_gives_both_versions_the_configured_width() {
    let long = "my.op %first, %second, %third : i8, i8, i8\n";
    let attributes = (".gitattributes", "*.mlir diff=mlir\n");
    let project = committed(&[attributes, ("ir-fmt.toml", "width = 30\n"), ("a.mlir", long)]);
    let script = "echo my.new >> a.mlir; git -c diff.mlir.textconv=$FMT diff -U0 | tail -n +6";
    project.shell(script).prints(0, "+my.new\n");
}

#[test]
fn the_manual_s_textconv_recipe_hides_locations_and_shows_what_is_refused() {
    let manual = include_str!("../../docs/integration.md");
    let recipe = manual.split("```sh").find(|block| block.contains("diff.mlir.textconv")).unwrap();
    let project = committed(&[("a.mlir", "my.op loc(\"a\")\n"), ("b.mlir", "my.op\n")]);
    let script = format!(
        r#"PATH=$(dirname "$FMT"):$PATH; {}
        echo 'my.op loc("b")' > a.mlir; echo 'my.cut(' >> b.mlir; git diff -U0 | grep '^[-+]my'"#,
        recipe.split("```").next().unwrap()
    );
    project.shell(&script).prints(0, "+my.cut(\n");
}
