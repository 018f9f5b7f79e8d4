"""Installs the build in a scratch folder, moves it, and uses it there."""

import configparser
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


class InstallTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve()

    def test_an_installed_tree_works_wherever_it_is_moved(self):
        install = [os.environ["SETPIECE_CMAKE"], "--install", os.environ["SETPIECE_BUILD_DIR"], "--prefix", self.home / "first"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        prefix = (self.home / "first").rename(self.home / "Jeux de guerre é")
        (self.home / "link").symlink_to(prefix / "bin" / "setpiece-cli")

        def cli(*arguments):
            return json.loads(subprocess.check_output([self.home / "link", *arguments, "--json"], cwd=self.home, env={"HOME": self.home}))

        battles = cli("list")
        self.assertEqual({battle["name"] for battle in battles}, {file.stem for file in CHECKOUT.glob("maps/*.xml")})
        for battle in battles:
            self.assertTrue(Path(battle["path"]).is_relative_to(prefix))
            self.assertEqual(cli("check", battle["name"])["rules"], battle["rules"])

        share = prefix / "share"
        self.assertTrue((share / "setpiece/maps/guides/first-game.xml").is_file())
        self.assertIn("OpenStreetMap", (share / "doc/setpiece/copyright").read_text(encoding="utf-8"))
        for name in ("setpiece", "setpiece-editor"):
            entry = configparser.ConfigParser(interpolation=None)
            entry.read(share / "applications" / f"{name}.desktop")
            self.assertTrue(os.access(prefix / "bin" / entry["Desktop Entry"]["Exec"].split()[0], os.X_OK))
            self.assertTrue((share / "icons/hicolor/scalable/apps" / f"{entry['Desktop Entry']['Icon']}.svg").is_file())
            self.assertRegex((share / f"man/man6/{name}.6").read_text(encoding="utf-8"), rf"\.SH NAME\n{name} \\- \w.*\n\.SH SYNOPSIS\n\.B {name}\n\[OPTIONS")
        self.assertRegex((share / "man/man6/setpiece-cli.6").read_text(encoding="utf-8"), r"(?s)\.SS study\n.*\\-\\-shard")

    def test_without_apt_run_names_what_is_missing(self):
        for tool in ("bash", "dirname", "readlink", "c++", "pkg-config"):
            (self.home / tool).symlink_to(shutil.which(tool))
        result = subprocess.run([CHECKOUT / "run", "build"], env={"PATH": self.home}, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 1)
        missing = result.stderr.splitlines()[-1].split()
        self.assertLessEqual({"cmake", "ninja-build"}, set(missing))
        self.assertNotIn("g++", missing)


if __name__ == "__main__":
    unittest.main()
