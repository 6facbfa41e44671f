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
            withTitle(page.isTitledByUser ? page.title : QString(), figure.caption);
        pictures.last().description = withNotes(figure.description, figure.notes);
    });
    return pictures;
}

QString withNotes(const QString &description, const QStringList &notes)
{
    return notes.isEmpty() ? description : Tr::tr("%1 Notes: %2.").arg(description, notes.join(u"; "));
}

QString withTitle(const QString &title, const QString &caption)
{
    return title.isEmpty() || caption.isEmpty() ? QString(title + caption) : Tr::tr("%1: %2").arg(title, caption);
}

} // namespace stonecell
