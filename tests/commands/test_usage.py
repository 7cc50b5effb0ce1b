"""Every command names what is wrong with its arguments, in the same words."""

import re
import unittest

from launch import Case


class Usage(Case):
    def test_every_command_names_an_option_that_it_lacks(self):
        listing = self.launch("forcemux", "--help").stdout.partition("Commands:")[2]
        commands = re.findall(r"^  (\w+)", listing, re.M)
        self.assertIn("doctor", commands)
        for command in commands:
            for word, named in ("--fast", "--fast"), ("-xy", "-x"):
                cause = f"^forcemux {command}: there is no option '{named}'\n"
                self.assert_fails(cause, "forcemux", command, word, status=2)

    def test_other_mistakes_are_named(self):
        for cause, *words in [
            ("--config needs a value", "devices", "--config"),
            ("--json takes no value", "status", "--json=yes"),
            ("unexpected argument 'all'", "doctor", "all"),
            ("no command was given", "run", "--"),
        ]:
            self.assert_fails(cause, "forcemux", *words, status=2)

    def test_the_options_after_its_command_are_not_runs_own(self):
        self.assertEqual(self.launch("forcemux", "run", "echo", "-h", "--x").stdout, "-h --x\n")


if __name__ == "__main__":
    unittest.main()
