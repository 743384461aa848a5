"""A pytest plugin that turns the command's tests on the Windows build. ./dev windows-test loads it."""

from fnmatch import fnmatch
from pathlib import Path

import pytest
from windows.wine import Wine

# The tests that use something that only Linux has. The other files here cover Windows's way of each.
LINUX_ONLY = {
    "tests/cli/test_installation.py::*": "It is about Linux's desktop files and man pages.",
    "tests/cli/test_usb_port.py::*": "It mocks Linux's USB devices.",
    "tests/cli/test_port_lock.py::*": "It is about Linux's locks on ports.",
    "tests/cli/test_flash.py::*": "It names ports as Linux does.",
    "*::test_the_printed_port_carries_*": "Windows has no pseudo-terminals.",
    "*::test_a_kill_*": "It kills the program at Linux's system calls.",
    "*::test_a_drive_without_unnamed_files_*": "Only Linux has unnamed files.",
    "*::test_a_journal_from_an_earlier_file_*": "It kills the program at one of Linux's system calls.",
    "*::test_a_file_that_is_replaced_keeps_its_permissions*": "It checks Linux's permission bits.",
    "*::test_time_goes_on_in_a_rescue_copy_*": "It checks Linux's paths and permission bits.",
    "*::test_refusals_name_the_cause_and_change_nothing": "It names ports as Linux does.",
    "*::test_a_preset_that_was_edited_by_hand*": "It puts the file in Linux's data folder.",
    "*::test_a_full_disk_loses_nothing": "It fills the disk with a limit of Linux's.",
}


def pytest_collection_modifyitems(items):
    for item in items:
        for pattern, reason in LINUX_ONLY.items():
            if fnmatch(item.nodeid, pattern):
                item.add_marker(pytest.mark.skip(reason))


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as running:
        yield running


@pytest.fixture(autouse=True)
def linux_program(wine, cli, environment):
    """Makes the fixture cli run the Windows command, and gives the Linux one that it replaces."""
    program, cli.program = cli.program, Path(__file__).with_name("towerkit_cli.py")
    environment |= wine.variables | {
        "TOWERKIT_WINE_CLI": str(wine.top / "bin/towerkit-cli.exe"),
        "TOWERKIT_WINE_PORTS": str(wine.ports),
    }
    return program
