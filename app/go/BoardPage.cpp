#include "app/editor/Widgets.h"
#include "app/go/PanelPage.h"
#include "app/go/PanelPages.h"
#include "core/base/Limits.h"
#include "core/go/BoardEditing.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stonecell::go {
namespace {

QSpinBox *makeSideBox(PanelPage &page, const QString &name, const QString &title, Qt::Orientation side)
{
    const auto read = [side](const Cursor &cursor) {
        const QSize size = BoardSettings::of(cursor.tree).size;
        return side == Qt::Horizontal ? size.width() : size.height();
    };
    const auto write = [side](Cursor &cursor, int length) {
        const QSize size = BoardSettings::of(cursor.tree).size;
        return resizeBoard(cursor.tree,
                           side == Qt::Horizontal ? QSize(length, size.height()) : QSize(size.width(), length));
    };
    return page.makeSpinBox(title, 1, limits::goBoardSide, {name, Tr::tr("Resize board"), read, write});
}

QCheckBox *makeEdgeBox(PanelPage &page, GoDocument &document, Qt::Edge edge, const QString &text)
{
    const auto read = [edge, &document](const Cursor &) { return document.diagram().edges().testFlag(edge); };
    const auto write = [edge](Cursor &cursor, bool isEdge) {
        BoardSettings settings = BoardSettings::of(cursor.tree);
        settings.openEdges.setFlag(edge, !isEdge);
        settings.writeTo(cursor.tree);
    };
    QCheckBox *box =
        page.makeCheckBox(text, {edgeNames(edge).first() + u"Edge"_s, Tr::tr("Change edges"), read, infallible(write)});
    box->setToolTip(Tr::tr("Without its edge a side is open, as in a diagram of a corner"));
    // A side that the view cuts off is open whatever the board has there.
    page.follow([box, edge, &document] {
        box->setEnabled(sidesReached(document.diagram().board(), document.diagram().view).testFlag(edge));
    });
    return box;
}

QSpinBox *makeHandicapBox(PanelPage &page)
{
    // A handicap of one places no stone, so the box's lowest value stands for none.
    const auto read = [](const Cursor &cursor) { return cursor.tree.root().value(u"HA").toInt(); };
    const auto write = [](Cursor &cursor, int stones) { return placeHandicap(cursor.tree, stones > 1 ? stones : 0); };
    QSpinBox *box =
        page.makeSpinBox(Tr::tr("Handicap stones"), 1, 9, {u"handicap"_s, Tr::tr("Place handicap"), read, write});
    box->setSpecialValueText(Tr::tr("None"));
    return box;
}

} // namespace

QWidget *makeBoardPage(GoDocument &document, const QList<QAction *> &turnActions)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    form.addRow(Tr::tr("Size"),
                rowOf({makeSideBox(*page, u"columns"_s, Tr::tr("Columns"), Qt::Horizontal), new QLabel(u"×"_s),
                       makeSideBox(*page, u"rows"_s, Tr::tr("Rows"), Qt::Vertical)}));
    const auto edgeBox = [&](Qt::Edge edge, const QString &text) { return makeEdgeBox(*page, document, edge, text); };
    form.addRow(Tr::tr("Edges"), rowOf({edgeBox(Qt::TopEdge, Tr::tr("Top")), edgeBox(Qt::LeftEdge, Tr::tr("Left"))}));
    form.addRow(u" "_s, rowOf({edgeBox(Qt::BottomEdge, Tr::tr("Bottom")), edgeBox(Qt::RightEdge, Tr::tr("Right"))}));
    form.addRow(Tr::tr("Handicap"), makeHandicapBox(*page));

    QList<QWidget *> buttons;
    for (QAction *action : turnActions)
        buttons.append(makeToolButton(action));
    QHBoxLayout *turns = rowOf(buttons);
    turns->setSpacing(0);
    form.addRow(Tr::tr("Turn"), turns);
    return page;
}

} // namespace stonecell::go
