"""The notices that must go with every build."""

import subprocess
import sys


def test_the_crates_notices_are_up_to_date():
    subprocess.run([sys.executable, "crates/tanbun-cli/scripts/crate_notices.py", "--check"], check=True)


def test_the_command_prints_every_notice():
    notices = subprocess.check_output(["tanbun", "--notices"], encoding="utf-8")
    for holder in ("Nara Institute", "2003 University of Tokyo", "2009 Kyoto University", "==== lindera", "rustls"):
        assert holder in notices
