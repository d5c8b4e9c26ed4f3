"""The zip archive around .xlsx, .xlsb and .ods, and the XML in it."""

import io
import posixpath
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from games.records.sheets.workbooks.messages import Fault, Refused
from games.records.sheets.workbooks.survey import Survey

CHUNK = 256 * 1024
_MAX_TAG = 4 * 1024 * 1024


class Archive(ZipFile):
    def __init__(self, data: bytes, survey: Survey) -> None:
        super().__init__(io.BytesIO(data))
        self._data, self._progress, self._done = data, survey.progress, 0
        # zipfile never unpacks more than the size that a part declares.
        self._size = sum(part.file_size for part in self.infolist())
        if self._size > survey.limits.unpacked_bytes or len(self.infolist()) > survey.limits.parts:
            raise Refused(Fault.UNPACKED)
        # calamine does unpack more, so a part must be what it declares.
        if self.testzip():
            raise Refused(Fault.DAMAGED)

    def tree(self, path: str) -> Element:
        """A small part, parsed whole."""
        root: Element = fromstring(self.read(path), forbid_dtd=True)
        return root

    def links(self, path: str) -> dict[str, str]:
        """The paths of the parts that a part refers to, by the id of the reference."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: posixpath.normpath(
                posixpath.join("/", folder, link.attrib["Target"])
            ).lstrip("/")
            for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def stream(self, path: str, parser: expat.XMLParserType) -> None:
        """Feed a large part to the parser's handlers. This is twice as fast as `iterparse`."""
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.buffer_text = True
        with self.open(path) as part:
            while chunk := part.read(CHUNK):
                parser.Parse(chunk, False)
                # expat scans an unfinished tag again for every chunk.
                if part.tell() - parser.CurrentByteIndex > _MAX_TAG:
                    raise Refused(Fault.DAMAGED)
                self._done += len(chunk)
                self._progress(min(1, self._done / self._size))
        parser.Parse(b"", True)

    def edited(self, edits: Mapping[str, Callable[[bytes], bytes]]) -> bytes:
        """The archive's bytes, with the named parts passed through their functions."""
        if not edits:
            return self._data
        packed = io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as copy:
            for path in self.namelist():
                copy.writestr(path, edits.get(path, bytes)(self.read(path)))
        return packed.getvalue()


def _refuse_doctype(*_: object) -> None:
    """A DTD could declare entities that expand without end."""
    raise Refused(Fault.DAMAGED)
