#include "app/paint/PrintOrder.h"

namespace stonecell::sheets {
namespace {

struct Flattener : PrintOrder
{
    Item next; ///< as far as it is known

    QList<Item> &current() { return next.isFolded ? folded : items; }

    void operator()(const Blocks &blocks)
    {
        for (const Block &block : blocks)
            std::visit(*this, block);
    }

    void operator()(const Heading &heading) { next.heading = &heading; }
    void operator()(const Table &table) { words().emplaceBack(table); }

    void operator()(const Prose &prose)
    {
        if (!prose.paragraphs.isEmpty())
            words().emplaceBack(prose);
    }

    void operator()(const Figure &figure)
    {
        next.figure = &figure;
        const Item complete = std::exchange(next, {.isFolded = next.isFolded});
        current().append(complete);
    }

    void operator()(const Group &group)
    {
        next.isQuestion = group.kind == Group::Kind::Problem;
        (*this)(group.blocks);
    }

    void operator()(const Fold &fold)
    {
        appendixTitle = fold.appendixTitle;
        const bool wasFolded = std::exchange(next.isFolded, true);
        (*this)(fold.blocks);
        next.isFolded = wasFolded;
    }

    Words &words()
    {
        if (!next.heading && !current().isEmpty())
            return current().last().words;
        return next.heading || next.isFolded ? next.words : introduction;
    }
};

} // namespace

PrintOrder printOrderOf(const Blocks &blocks)
{
    Flattener flattener;
    flattener(blocks);
    return flattener;
}

} // namespace stonecell::sheets
