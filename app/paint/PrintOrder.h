#pragma once

#include "core/page/Page.h"

namespace stonecell::sheets {

using Words = QList<std::variant<Prose, Table>>;

/// A figure with the blocks that stay with it on paper.
struct Item
{
    const Figure *figure = nullptr;
    const Heading *heading = nullptr;
    Words words;
    bool isQuestion = false;
    bool isFolded = false;

    bool isProblem() const { return isQuestion || isFolded; }
};

/// The tree of a page in the order in which it is printed.
struct PrintOrder
{
    Words introduction;
    QList<Item> items;
    QList<Item> folded;
    QString appendixTitle;
};

/// It points into the blocks.
PrintOrder printOrderOf(const Blocks &blocks);

} // namespace stonecell::sheets
