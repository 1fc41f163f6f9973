"""Packs the Linux bundle as a .deb and as a portable archive."""

import gzip
import hashlib
import platform
import re
import shutil
import tarfile
from collections.abc import Iterable
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

import elf
import licences
import system_libraries
from project import APP_ID, DIST, HERE, ICONS, NAME, ROOT, VERSION, WORK, files_under, run, size_of

# Where each file of packaging/linux goes under /usr/share.
SHARED = {
    f"{NAME}.desktop": f"applications/{NAME}.desktop",
    "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"mime/packages/{NAME}.xml",
    f"{NAME}.6": f"man/man6/{NAME}.6.gz",
    "changelog": f"doc/{NAME}/changelog.gz",
    "copyright": f"doc/{NAME}/copyright",
    "lintian-overrides": f"lintian/overrides/{NAME}",
}
# Debian has these texts, and a package's copyright file points to them. The LGPL 3 runs on into the GPL.
COMMON_LICENCES = {
    "LGPL-3": r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3",
    "LGPL-2.1": r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1",
    "GPL-2": r"GNU GENERAL PUBLIC LICENSE\s+Version 2",
    "Apache-2.0": r"Apache License\s+Version 2\.0, January 2004",
}


def both(bundle: Path) -> list[Path]:
    _forget_build_machine(bundle)
    return [deb(bundle), archive(bundle)]


def _forget_build_machine(bundle: Path) -> None:
    """Removes absolute library paths. A Python that was built by hand has its builder's home folder."""
    for path, needs in elf.binaries_under(bundle).items():
        if needs.search_path.startswith("/"):
            run("patchelf", "--remove-rpath", path)


def archive(bundle: Path) -> Path:
    packed = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    plain = packed.with_suffix("")
    with tarfile.open(plain, "w") as tar:
        tar.add(bundle, NAME, filter=_anonymous)
        tar.add(ROOT / "LICENSE", f"{NAME}/LICENSE", filter=_anonymous)
    run("xz", "--force", "--threads=0", "--x86", "--lzma2=preset=4", plain)
    return packed


def deb(bundle: Path) -> Path:
    tree = WORK / "deb"
    program = tree / "usr" / "lib" / NAME
    shutil.copytree(bundle, program, symlinks=True)
    _leave_libraries_to_apt(program / "_internal")
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    notices = notices_for_debian((program / "_internal" / licences.PLACE).iterdir())
    _add_desktop_files(tree / "usr" / "share", notices)

    architecture = run("dpkg", "--print-architecture").strip()
    control = _filled(
        "control", architecture=architecture, kilobytes=size_of(tree) // 1024, depends=_depends(program)
    )
    sums = [f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files_under(tree)]
    _write(tree / "DEBIAN" / "control", control)
    _write(tree / "DEBIAN" / "md5sums", "".join(sums).encode())
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / NAME else 0o644)

    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z4", "--build", tree, package)
    return package


def notices_for_debian(files: Iterable[Path]) -> str:
    sections = []
    for path in sorted(files, key=lambda path: path.stem.casefold()):
        section = system_libraries.section(path.stem, path)
        for name, start in COMMON_LICENCES.items():
            pointer = f"The full text is in /usr/share/common-licenses/{name}."
            section = re.sub(rf"{start}.*?END OF TERMS AND CONDITIONS", pointer, section, flags=re.DOTALL)
        sections.append(section)
    return "\n\n".join(sections)


def _leave_libraries_to_apt(libraries: Path) -> None:
    """Replaces the system's libraries with dependencies, so that they get its security updates."""
    for name in system_libraries.among(path.name for path in libraries.iterdir() if not path.is_symlink()):
        (libraries / name).unlink()
    next(libraries.rglob(system_libraries.NOTICE)).unlink()


def _depends(program: Path) -> str:
    binaries = elf.binaries_under(program)
    wanted = {name for needs in binaries.values() for name in needs.libraries}
    packages = set(map(system_libraries.package_of, wanted - {path.name for path in binaries}))
    major, minor = max(needs.glibc for needs in binaries.values())
    return ", ".join([f"libc6 (>= {major}.{minor})", *sorted(packages - {"libc6"})])


def _add_desktop_files(share: Path, notices: str) -> None:
    for source, place in SHARED.items():
        text = _filled(source, notices=notices)
        _write(share / place, gzip.compress(text, mtime=0) if place.endswith(".gz") else text)
    for icon in ICONS.glob("*.png"):
        _write(share / "icons" / "hicolor" / icon.stem / "apps" / f"{NAME}.png", icon.read_bytes())


def _filled(template: str, **values: object) -> bytes:
    now = datetime.now(UTC)
    text = Template((HERE / "linux" / template).read_text("utf-8"))
    common = {"version": VERSION, "app_id": APP_ID, "day": now.date(), "time": format_datetime(now)}
    return text.substitute(common, **values).encode()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
