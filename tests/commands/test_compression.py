"""Tests that the commands read compressed System and State files, and refuse damaged ones."""

import bz2
import gzip
import lzma
import unittest

from launch import Case, files

EVAL = ["forcemux", "eval", "--reference", "--json"]
CODECS = {"gz": gzip, "bz2": bz2, "xz": lzma}
SYSTEM, STATE = files("vacuum-peptide")


class Compression(Case):
    def write_file(self, name, content):
        (self.folder / name).write_bytes(content)
        return name

    def test_files_pipes_and_concatenated_streams_give_the_result_of_plain_files(self):
        expected = self.launch(*EVAL, SYSTEM, STATE).stdout
        text = SYSTEM.read_bytes()
        for extension, codec in CODECS.items():
            with self.subTest(extension):
                streams = codec.compress(text[:5000]) + codec.compress(text[5000:])
                system = self.write_file(f"system.xml.{extension}", streams)
                state = self.write_file("state", codec.compress(STATE.read_bytes()))
                self.assertEqual(self.launch(*EVAL, system, state).stdout, expected)
                piped = ["bash", "-c", '"$@" <(cat "$0") <(cat state)', SYSTEM, *EVAL]
                self.assertEqual(self.launch(*piped).stdout, expected)

    def test_truncation_and_corruption_are_named(self):
        for extension, codec in CODECS.items():
            content = codec.compress(SYSTEM.read_bytes())
            for size in (20, len(content) // 2, len(content) - 1):
                with self.subTest(extension, size=size):
                    name = self.write_file("damaged", content[:size])
                    self.assert_fails("damaged: the .* data is truncated", *EVAL, name, STATE)
            for offset in range(40, len(content), len(content) // 8):
                with self.subTest(extension, offset=offset):
                    damaged = bytearray(content)
                    damaged[offset] ^= 0x10
                    name = self.write_file("damaged", damaged)
                    cause = "damaged: the .* data is (truncated|corrupt)"
                    self.assert_fails(cause, *EVAL, name, STATE)

    def test_a_changed_digit_that_only_the_gzip_checksum_reveals_is_refused(self):
        content = gzip.compress(SYSTEM.read_bytes(), compresslevel=0)
        name = self.write_file("damaged", content.replace(b'mass="12.', b'mass="13.', 1))
        self.assert_fails("damaged: the gzip data is corrupt", *EVAL, name, STATE)


if __name__ == "__main__":
    unittest.main()
