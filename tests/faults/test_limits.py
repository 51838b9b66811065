"""Input past each stated limit is refused by a process that may use little memory and little time."""

import sys
import zipfile

import pytest

from companion.limits import FOLDER_DEPTH, IMPORT_BYTES, MEGABYTE, PAGE_BYTES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
MEMORY, CPU_SECONDS = 240 * MEGABYTE, 20


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def huge_file(path):
    with path.open("wb") as file:
        file.write(b"https://a.example/\n")
        file.truncate(16 * IMPORT_BYTES)


def zip_that_unpacks_past_the_limit(path):
    archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("part_000000.csv", "w") as member:
        for _ in range(IMPORT_BYTES // MEGABYTE + 1):
            member.write(b"\n" * MEGABYTE)


def backup_that_claims_to_unpack_past_the_limit(path):
    path.write_bytes(b"mozLz40\0" + (4 * IMPORT_BYTES).to_bytes(4, "little") + b"\0" * 100)


def deep_folders(path):
    levels = "<DT><H3>F</H3><DL><p>\n" * (1000 * FOLDER_DEPTH)
    path.write_text(
        f'<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>{levels}<DT><A HREF="https://a.example/">A</A>'
    )


def long_page(path):
    path.write_text("Owls hunt. " * (PAGE_BYTES // 10))


@pytest.mark.parametrize(
    ("command", "write", "limit"),
    [
        ("import", huge_file, "256 MB"),
        ("import", zip_that_unpacks_past_the_limit, "256 MB"),
        ("import", backup_that_claims_to_unpack_past_the_limit, "256 MB"),
        ("import", deep_folders, "100 levels"),
        ("cfp", long_page, "10 MB"),
        ("cfp", huge_file, " MB"),
        ("keywords", long_page, "10 MB"),
        ("keywords", huge_file, " MB"),
    ],
)
def test_it_is_refused_by_name(product, tmp_path, command, write, limit):
    write(tmp_path / "input")
    product.env["OPENBLAS_NUM_THREADS"] = "1"
    done = product.run(command, tmp_path / "input", check=False, preexec_fn=capped)
    assert (done.returncode, done.stderr.count("\n"), limit in done.stderr) == (1, 1, True), done.stderr
    assert product.run("export", "--format", "jsonl").stdout == ""
