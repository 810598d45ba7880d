"""Fail if a page of the built site links to a file or an anchor that the site does not have."""

import re
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

pages = {page.resolve(): page.read_text(encoding="utf-8") for page in Path(sys.argv[1]).rglob("*.html")}
broken = []
for page, text in pages.items():
    for link in re.findall(r'<(?:a|img|link|script)\b[^>]*?\s(?:href|src)="([^"]*)"', text):
        url = urlsplit(unescape(link))
        if url.scheme or url.netloc:
            continue
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        anchor = f'id="{unquote(url.fragment)}"' if url.fragment else ""
        if not target.exists() or (target in pages and anchor not in pages[target]):
            broken.append(f"{page.name}: {link}")
if broken or not pages:
    sys.exit("\n".join(["Broken links:", *broken]) if pages else "The site has no pages.")
print(f"{len(pages)} pages, no broken link")
