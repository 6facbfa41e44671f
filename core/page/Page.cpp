#include "core/page/Page.h"

namespace stonecell {
namespace {

/// Calls `visit` with each figure as the type that it has.
template<typename AnyBlocks, typename Visit>
void forEachFigure(AnyBlocks &blocks, const Visit &visit)
{
    const auto descend = [&visit](auto &block) {
        if constexpr (requires { block.blocks; })
            forEachFigure(block.blocks, visit);
        else if constexpr (requires { block.scene; })
            visit(block);
    };
    for (auto &block : blocks)
        std::visit(descend, block);
}

} // namespace

QList<Figure *> figuresOf(Page &page)
{
    QList<Figure *> figures;
    forEachFigure(page.blocks, [&figures](Figure &figure) { figures.append(&figure); });
    return figures;
}

QList<const Figure *> figuresOf(const Page &page)
{
    QList<const Figure *> figures;
    forEachFigure(page.blocks, [&figures](const Figure &figure) { figures.append(&figure); });
    return figures;
}

QList<Loop> picturesOf(const Page &page)
{
    QList<Loop> pictures;
    forEachFigure(page.blocks, [&](const auto &figure) {
        pictures.emplaceBack(Loop{figure}).caption =
            withTitle(page.isTitledByUser ? page.title : QString(), figure.caption, page.language);
        pictures.last().description = withNotes(figure.description, figure.notes, page.language);
    });
    return pictures;
}

QString withNotes(const QString &description, const QStringList &notes, const Language &say)
{
    return notes.isEmpty() ? description : say("%1 Notes: %2.").arg(description, notes.join(say.semicolon()));
}

QString withTitle(const QString &title, const QString &caption, const Language &say)
{
    return title.isEmpty() || caption.isEmpty() ? QString(title + caption) : say("%1: %2").arg(title, caption);
}

} // namespace stonecell
