#pragma once

#include "core/page/Page.h"

// A page as HTML and CSS.

namespace stonecell {

class SharedCss;

/// A whole document that needs no other file, unless its CSS goes to a shared sheet, which it then links to.
QByteArray htmlPage(const Page &page, SharedCss *shared = nullptr, const QString &sharedAddress = {});

/// The figures, to paste into another page, after a style element unless their CSS goes to a shared sheet. Any number
/// of fragments can share one page.
QByteArray htmlFragment(const Page &page, SharedCss *shared = nullptr);

} // namespace stonecell
