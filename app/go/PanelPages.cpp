#include "app/go/PanelPages.h"

#include "app/editor/Widgets.h"
#include "app/go/PanelPage.h"
#include "core/base/Limits.h"
#include "core/go/BoardEditing.h"
#include "core/go/FigureEditing.h"
#include "core/go/GameInfo.h"
#include "core/go/Selection.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace stonecell::go {
namespace {

PanelPage::Binding<bool> settingFlag(const QString &name, bool FigureSettings::*flag)
{
    return {name, Tr::tr("Change figure"), [flag](const Cursor &cursor) { return figureSettings(cursor).*flag; },
            infallible([flag](Cursor &cursor, bool isOn) {
                FigureSettings settings = figureSettings(cursor);
                settings.*flag = isOn;
                setFigureSettings(cursor, settings);
            })};
}

void setCaption(Cursor &cursor, const QString &caption)
{
    FigureSettings settings = figureSettings(cursor);
    settings.caption = caption;
    while (settings.caption.endsWith(u'\n'))
        settings.caption.chop(1);
    settings.showsCaption = true;
    setFigureSettings(cursor, settings);
}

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

PanelPage::Binding<QString> infoText(const QString &id)
{
    return {u"info"_s + id, Tr::tr("Change game information"),
            [id](const Cursor &cursor) { return gameInfoText(cursor.tree, id); },
            infallible([id](Cursor &cursor, const QString &text) { setGameInfoText(cursor.tree, id, text); })};
}

} // namespace

QWidget *makeFigurePage(GoDocument &document, const QList<QAction *> &cropActions, QAction *leaveOut)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    QPlainTextEdit *caption =
        page->addTextEdit(Tr::tr("Caption"), {u"caption"_s, Tr::tr("Change caption"),
                                              [](const Cursor &cursor) { return figureSettings(cursor).caption; },
                                              infallible(setCaption)});
    page->follow([caption, &document] {
        const NodeRange figure = currentFigure(document.cursor().trail());
        const QString title = document.variationTitleAt(document.cursor().node);
        const QString usual = figure.number > 0 || figure.isVariation ? Tr::tr("Automatic") : Tr::tr("None");
        caption->setPlaceholderText(title.isEmpty() ? usual : title);
    });
    caption->setFixedHeight(caption->minimumHeight());
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    form.addRow(Tr::tr("Show"),
                page->makeCheckBox(Tr::tr("Caption"), settingFlag(u"showsCaption"_s, &FigureSettings::showsCaption)));
    form.addRow(u" "_s, page->makeCheckBox(Tr::tr("Notes, such as 7 at 1"),
                                           settingFlag(u"showsNotes"_s, &FigureSettings::showsNotes)));
    form.addRow(u" "_s, page->makeCheckBox(Tr::tr("Coordinates"),
                                           settingFlag(u"coordinates"_s, &FigureSettings::showsCoordinates)));

    QSpinBox *first = page->makeSpinBox(Tr::tr("The number of the figure's first move"), 0, 9999,
                                        {u"firstNumber"_s, Tr::tr("Renumber figure"),
                                         [](const Cursor &cursor) { return firstNumber(cursor).value_or(0); },
                                         infallible([](Cursor &cursor, int number) {
                                             setFirstNumber(cursor, number > 0 ? std::optional(number) : std::nullopt);
                                         })});
    first->setSpecialValueText(Tr::tr("Automatic"));
    first->setPrefix(Tr::tr("From "));
    form.addRow(Tr::tr("Numbers"), first);
    QCheckBox *wraps = page->makeCheckBox(
        Tr::tr("Wrap at 100"),
        {u"wrapNumbers"_s, Tr::tr("Change numbering"),
         [](const Cursor &cursor) { return cursor.position().numbering == Numbering::FromLastHundred; },
         infallible([](Cursor &cursor, bool isOn) { setWrapsNumbers(cursor.tree, isOn); })});
    wraps->setToolTip(Tr::tr("For the whole game: a figure that starts at move 101 or later leaves out the hundreds"));
    form.addRow(u" "_s, wraps);

    for (QAction *action : cropActions) {
        QToolButton *button = makeToolButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form.addRow(action == cropActions.first() ? Tr::tr("Crop") : u" "_s, button);
    }

    QCheckBox *omits = makeCheckBox(u"leftOut"_s, Tr::tr("Leave out"));
    omits->setToolTip(leaveOut->statusTip());
    QObject::connect(omits, &QCheckBox::clicked, leaveOut, &QAction::trigger);
    page->follow([omits, leaveOut] {
        omits->setEnabled(leaveOut->isEnabled());
        omits->setChecked(leaveOut->isChecked());
    });
    form.addRow(Tr::tr("Variation"), omits);
    return page;
}

QWidget *makeBoardPage(GoDocument &document, const QList<QAction *> &turnActions)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    form.addRow(Tr::tr("Columns"), makeSideBox(*page, u"columns"_s, Tr::tr("Columns"), Qt::Horizontal));
    form.addRow(Tr::tr("Rows"), makeSideBox(*page, u"rows"_s, Tr::tr("Rows"), Qt::Vertical));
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

QWidget *makeGamePage(GoDocument &document)
{
    auto *page = new PanelPage(document);
    const auto field = [page](const QString &id, const QString &title, const QString &hint = {}) {
        QLineEdit *edit = page->makeLineEdit(infoText(id));
        edit->setAccessibleName(title);
        edit->setToolTip(title);
        edit->setPlaceholderText(hint);
        return edit;
    };
    const auto addRow = [&](const QString &id, const QString &title, const QString &hint = {}) {
        page->form().addRow(title, field(id, title, hint));
    };
    const auto addPlayer = [&](const QString &id, const QString &title, QLineEdit *rank) {
        QLineEdit *name = field(id, title);
        rank->setFixedWidth(rank->fontMetrics().horizontalAdvance(u"30k*"_s) + 8);
        page->form().addRow(labelFor(title, name), rowOf({name, labelFor(Tr::tr("Rank"), rank), rank}));
    };
    addRow(u"GN"_s, Tr::tr("Title"));
    addPlayer(u"PB"_s, Tr::tr("Black"), field(u"BR"_s, Tr::tr("Black's rank")));
    addPlayer(u"PW"_s, Tr::tr("White"), field(u"WR"_s, Tr::tr("White's rank")));
    addRow(u"EV"_s, Tr::tr("Event"));
    addRow(u"RO"_s, Tr::tr("Round"));
    addRow(u"PC"_s, Tr::tr("Place"));
    addRow(u"DT"_s, Tr::tr("Date"), Tr::tr("YYYY-MM-DD"));
    addRow(u"RU"_s, Tr::tr("Rules"));
    QLineEdit *komi = field(u"KM"_s, Tr::tr("Komi"));
    komi->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(-?\d*\.?\d*)"_s), komi));
    page->form().addRow(Tr::tr("Komi"), komi);
    addRow(u"RE"_s, Tr::tr("Result"), Tr::tr("B+2.5 or W+R"));
    addRow(u"AN"_s, Tr::tr("Author"), Tr::tr("Of the commentary"));
    page->addTextEdit(Tr::tr("Introduction"), infoText(u"GC"_s));
    return page;
}

} // namespace stonecell::go
