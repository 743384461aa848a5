"""The window, run from an installation."""

import shutil

from desktop import wait_until


def test_a_practice_race_with_sound_and_a_lesson_in_welsh(launch, prefix, tmp_path):
    heard = tmp_path / "sound.raw"
    app = launch(
        program=prefix / "bin/towerkit", LANGUAGE="cy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard)
    )
    app.click("Trio ras ymarfer")
    app.find("Safle 1: ar y blaen!", timeout_s=90)
    wait_until(lambda: heard.exists() and any(heard.read_bytes()), "a sound")
    app.click("Gwersi")
    app.click("Tyrau Rasio", "push button")
    app.find("Nodau")


def test_without_its_sound_module_it_says_so_and_races_on(launch, prefix, tmp_path):
    broken = shutil.copytree(
        prefix, tmp_path / "broken", ignore=shutil.ignore_patterns("libtowerkit-sound.*")
    )
    app = launch(program=broken / "bin/towerkit")
    app.click("Try a practice race")
    app.find("Towerkit will be silent, because its sound player did not load*")
    app.find("Rank 1: in the lead!", timeout_s=90)
