"""Reads a PDF back with PDFium, which is Chrome's reader, and its QR codes with ZXing."""

import ctypes

import pypdfium2
import zxingcpp
from pypdfium2 import raw

_DOTS_PER_POINT = 200 / 72


class Pdf:
    def __init__(self, data):
        self.document = pypdfium2.PdfDocument(data)
        self.pages = list(self.document)
        self.texts = [" ".join(page.get_textpage().get_text_bounded().split()) for page in self.pages]
        self.text = " ".join(self.texts)
        self.title = self.document.get_metadata_value("Title")
        self.bookmarks = [(mark.get_title(), mark.get_dest().get_index()) for mark in self.document.get_toc()]

    def sizes_mm(self):
        return {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in self.pages}

    def count_rasters(self):
        return sum(1 for page in self.pages for _ in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=9))

    def qr_codes(self):
        """In reading order."""
        found = []
        for page in self.pages:
            codes = zxingcpp.read_barcodes(
                page.render(_DOTS_PER_POINT, grayscale=True).to_pil(), zxingcpp.BarcodeFormat.QRCode
            )
            codes.sort(key=lambda code: (code.position.top_left.y // 50, code.position.top_left.x))
            found += [code.text for code in codes]
        return found

    def links(self):
        found = set()
        for page in self.pages:
            place, link, uri = ctypes.c_int(), raw.FPDF_LINK(), ctypes.create_string_buffer(1 << 16)
            while raw.FPDFLink_Enumerate(page, place, link):
                if raw.FPDFAction_GetURIPath(self.document, raw.FPDFLink_GetAction(link), uri, len(uri)):
                    found.add(uri.value.decode())
        return found

    def least_margin_mm(self):
        """Between any letter and the edge of its page."""
        margins = []
        for page in self.pages:
            text, (width, height) = page.get_textpage(), page.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                margins += [left, bottom, width - right, height - top]
        return min(margins) * 25.4 / 72
