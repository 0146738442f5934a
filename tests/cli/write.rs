//! `ir-fmt -w`, and the faults that it must survive.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::{IR_FMT, Project, Run, TIDY, UNTIDY};

const NOBODY: u32 = 65534;

impl Project {
    fn entries(&self) -> usize {
        self.path("").read_dir().unwrap().count()
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// Runs a shell script in which `$0` is `ir-fmt`.
    fn script(&self, script: &str) -> Run {
        self.run(Command::new("sh").args(["-c", script, IR_FMT]), "")
    }

    /// Permissions do not bind root, so root runs a copy of the command as another user.
    fn fmt_unprivileged(&self, arguments: &[&str]) -> Run {
        if self.path("").metadata().unwrap().uid() != 0 {
            return self.fmt(arguments);
        }
        let tools = Project::with(&[]);
        tools.set_mode("", 0o755);
        // A file that this process had open for writing might still be busy in another test's fork.
        tools.script("cp \"$0\" ir-fmt && chmod 755 ir-fmt").prints(0, "");
        self.run(Command::new(tools.path("ir-fmt")).args(arguments).uid(NOBODY).gid(NOBODY), "")
    }
}

#[test]
fn replaces_changed_files_only_and_keeps_their_mode() {
    let project = Project::with(&[("a.mlir", UNTIDY), ("b.mlir", TIDY), ("c.mlir", "my.op (\n")]);
    project.set_mode("a.mlir", 0o751);
    let metadata = |name| project.path(name).metadata().unwrap();
    let identity = |name| (metadata(name).ino(), metadata(name).modified().unwrap());
    let untouched = identity("b.mlir");
    project.fmt(&["-w", "."]).prints(2, "").says("1 file changed, 1 unchanged, 1 failed");
    assert_eq!([project.read("a.mlir"), project.read("c.mlir")], [TIDY, "my.op (\n"]);
    assert_eq!(metadata("a.mlir").mode() & 0o777, 0o751);
    assert_eq!((identity("b.mlir"), project.entries()), (untouched, 3));
}

#[test]
fn writes_through_a_named_link_once() {
    let project = Project::with(&[("real/a.mlir", UNTIDY)]);
    symlink("real/a.mlir", project.path("link.mlir")).unwrap();
    project.fmt(&["-w", "link.mlir", "real"]).prints(0, "").says("1 file changed\n");
    assert!(project.path("link.mlir").is_symlink());
    assert_eq!(project.read("real/a.mlir"), TIDY);
}

#[test]
fn a_symlink_loop_is_an_error_if_named_and_is_not_walked() {
    let project = Project::with(&[("a.mlir", UNTIDY)]);
    symlink("loop.mlir", project.path("loop.mlir")).unwrap();
    symlink(".", project.path("again")).unwrap();
    project.fmt(&["-w", "loop.mlir"]).prints(2, "").says("loop.mlir: cannot read");
    project.fmt(&["-w", "."]).prints(0, "").says("1 file changed\n");
}

#[test]
fn a_failing_write_leaves_the_file_and_nothing_else() {
    let source = UNTIDY.repeat(1000);
    let project = Project::with(&[("a.mlir", &source)]);
    let run = project.script("trap '' XFSZ; ulimit -f 4; exec \"$0\" -w a.mlir");
    run.prints(2, "").says("a.mlir: cannot write");
    assert_eq!((project.read("a.mlir"), project.entries()), (source, 1));
}

#[test]
fn a_kill_in_the_middle_of_the_write_leaves_the_file_whole() {
    let source = UNTIDY.repeat(1000);
    let project = Project::with(&[("a.mlir", &source)]);
    // The kernel kills a process as it writes past this size.
    let run = project.script("ulimit -c 0; ulimit -f 4; exec \"$0\" -w a.mlir");
    assert_eq!((run.status, project.read("a.mlir")), (None, source));
    project.fmt(&["-w", "."]).prints(0, "").says("1 file changed\n");
}

#[test]
fn an_unwritable_directory_or_file_is_an_error() {
    for (directory, file) in [(0o555, 0o666), (0o777, 0o444)] {
        let project = Project::with(&[("a.mlir", UNTIDY)]);
        project.set_mode("a.mlir", file);
        project.set_mode("", directory);
        let run = project.fmt_unprivileged(&["-w", "a.mlir"]);
        project.set_mode("", 0o755);
        run.prints(2, "").says("a.mlir: cannot write: Permission denied");
        assert_eq!((&*project.read("a.mlir"), project.entries()), (UNTIDY, 1));
    }
}

#[test]
fn an_unreadable_directory_is_reported() {
    let project = Project::with(&[("a.mlir", UNTIDY), ("closed/b.mlir", UNTIDY)]);
    project.set_mode("", 0o755);
    project.set_mode("a.mlir", 0o644);
    project.set_mode("closed", 0);
    let run = project.fmt_unprivileged(&["--check", "."]);
    project.set_mode("closed", 0o755);
    run.prints(2, "./a.mlir\n").says("closed: cannot read");
}

#[test]
fn a_pipe_is_read_but_not_replaced() {
    let project = Project::with(&[("a.mlir", UNTIDY)]);
    project.script("mkfifo pipe; cat a.mlir > pipe & \"$0\" pipe").prints(0, TIDY);
    project.script("cat a.mlir > pipe & \"$0\" -w pipe").prints(2, "").says("not a regular file");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_standard_output_is_an_error() {
    let project = Project::with(&[("a.mlir", UNTIDY)]);
    project.script("\"$0\" a.mlir > /dev/full").prints(2, "").says("cannot print");
}

#[test]
fn a_read_only_file_stays_whoever_runs_the_command() {
    let project = Project::with(&[("a.mlir", UNTIDY)]);
    project.set_mode("a.mlir", 0o444);
    project.fmt(&["-w", "a.mlir"]).prints(2, "").says("a.mlir: cannot write");
    assert_eq!(project.read("a.mlir"), UNTIDY);
}

#[test]
fn extended_attributes_are_kept() {
    let project = Project::with(&[("a.mlir", UNTIDY)]);
    xattr::set(project.path("a.mlir"), "user.origin", b"test").unwrap();
    project.fmt(&["-w", "a.mlir"]).says("1 file changed");
    assert_eq!(xattr::get(project.path("a.mlir"), "user.origin").unwrap().unwrap(), b"test");
}

#[test]
#[ignore = "needs setfacl"]
fn an_acl_is_neither_lost_nor_gained() {
    let project = Project::with(&[("a.mlir", UNTIDY), ("b.mlir", UNTIDY)]);
    let script = "setfacl -m u:4321:rw a.mlir; setfacl -d -m u:1234:r .; getfacl *.mlir";
    let before = project.shell(script).stdout;
    assert!(before.contains("user:4321:rw-"));
    project.shell("$FMT -w .; getfacl *.mlir").prints(0, &before).says("2 files changed");
}
