#include "app/life/FieldActions.h"

#include "app/editor/Actions.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "core/life/ViewerScript.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

namespace stonecell::life {
namespace {

QList<QAction *> toolActions(QWidget &editor, LifeView &view)
{
    using enum CellTools::Tool;
    auto *group = new QActionGroup(&editor);
    const auto add = [&](CellTools::Tool tool, const QString &name, const QString &text, const QKeySequence &key,
                         const QString &tip) {
        const auto choose = [&view, tool] {
            view.tools().setTool(tool);
            view.setFocus();
        };
        group->addAction(
            checkable(makeAction(&editor, {name + u"Tool"_s, text, name, {key}, tip}, choose), tool == Draw));
    };
    add(Draw, u"draw"_s, Tr::tr("&Draw"), Qt::Key_F2,
        Tr::tr("Click to toggle a cell, or drag to draw. The right button pans."));
    add(Erase, u"erase"_s, Tr::tr("&Erase"), Qt::Key_F3, Tr::tr("Drag over cells to remove them."));
    add(Line, u"line"_s, Tr::tr("&Line"), Qt::SHIFT | Qt::Key_F2, Tr::tr("Drag from one end of a line to the other."));
    add(Pick, u"pick"_s, Tr::tr("Pic&k a state"), Qt::Key_F6, Tr::tr("Click a cell to draw in its state."));
    add(Select, u"select"_s, Tr::tr("&Select"), Qt::Key_F4,
        Tr::tr("Drag to select, and drag the selection to move it."));
    add(Pan, u"pan"_s, Tr::tr("&Pan"), Qt::Key_F5, Tr::tr("Drag to move the view."));
    add(Label, u"label"_s, Tr::tr("La&bel"), Qt::Key_F7,
        Tr::tr("Click to add a label or to change one, and drag one to move it."));
    add(Arrow, u"arrow"_s, Tr::tr("A&rrow"), Qt::Key_F8,
        Tr::tr("Drag to add an arrow, or to move an end of one. Click an end to remove it."));
    return group->actions();
}

QAction *historyAction(LifeView &view, LifeDocument &document)
{
    const QString tip = Tr::tr("Show where life has been, and allow marks.");
    QAction *action = makeAction(&view, {u"history"_s, Tr::tr("&History"), u"history"_s, {Qt::Key_H}, tip},
                                 [&document] { document.toggleHistory(); });
    return checkedWhile(action, document, [&document] { return document.pattern().rule.as<History>() != nullptr; });
}

QAction *trackingAction(LifeView &view, LifeView::Tracking tracking, const ActionSpec &spec)
{
    QAction *action = checkable(makeAction(&view, spec, [&view, tracking] {
        view.setTracking(view.tracking() == tracking ? LifeView::Tracking::None : tracking);
    }));
    QObject::connect(&view, &LifeView::trackingChanged, action,
                     [&view, action, tracking] { action->setChecked(view.tracking() == tracking); });
    return action;
}

void addPasteModes(LifeView &view, LifeDocument &document, QMenu &menu)
{
    auto *group = new QActionGroup(&view);
    const QStringList titles{Tr::tr("Or: add the live cells"), Tr::tr("Xor: toggle under the live cells"),
                             Tr::tr("Copy: replace the area")};
    for (const PasteMode mode : {PasteMode::Or, PasteMode::Xor, PasteMode::Copy}) {
        const auto choose = [&view, &document, mode, title = titles[int(mode)]] {
            view.tools().setPasteMode(mode);
            emit document.message(title);
        };
        group->addAction(checkable(makeAction(&view, {.text = titles[int(mode)]}, choose), mode == PasteMode::Or));
    }
    menu.addActions(group->actions());
    menu.addSeparator();
    menu.addAction(
        makeAction(&view, {u"nextPasteMode"_s, Tr::tr("&Next mode"), {}, {Qt::SHIFT | Qt::Key_M}},
                   [&view, group] { group->actions().at((int(view.tools().pasteMode()) + 1) % 3)->trigger(); }));
}

/// Asks how to fill at random, and keeps the answers for the next time. It fills whenever it is accepted.
QDialog *makeFillDialog(QWidget &editor, CellTools &tools)
{
    auto *dialog = new QDialog(&editor);
    dialog->setWindowTitle(Tr::tr("Random fill"));
    auto *percent = named(new QSpinBox, u"fillDensity"_s);
    percent->setRange(1, 100);
    percent->setValue(50);
    percent->setSuffix(Tr::tr("%"));
    auto *symmetry = named(new QComboBox, u"fillSymmetry"_s);
    symmetry->addItems({Tr::tr("None"), Tr::tr("Left and right"), Tr::tr("Left and right, top and bottom"),
                        Tr::tr("Half turn"), Tr::tr("Diagonal, in a square"), Tr::tr("Quarter turn, in a square"),
                        Tr::tr("Every way, in a square")});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &tools, [&tools, percent, symmetry] {
        tools.fillAtRandom(percent->value() / 100.0, Symmetry(symmetry->currentIndex()));
    });

    auto *form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Density"), percent);
    form->addRow(Tr::tr("&Symmetry"), symmetry);
    form->addRow(buttons);
    return dialog;
}

} // namespace

void addToolActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar)
{
    toolBar.addActions(toolActions(editor, view));
    toolBar.addSeparator();
    toolBar.addActions({
        makeAction(&editor, {u"zoomIn"_s, Tr::tr("Zoom &in"), u"zoom-in"_s, {Qt::Key_PageUp, QKeySequence::ZoomIn}},
                   [&view] { view.zoom(1); }),
        makeAction(&editor,
                   {u"zoomOut"_s, Tr::tr("Zoom &out"), u"zoom-out"_s, {Qt::Key_PageDown, QKeySequence::ZoomOut}},
                   [&view] { view.zoom(-1); }),
        makeAction(&editor, {u"fit"_s, Tr::tr("&Fit"), u"fit"_s, {Qt::Key_F}}, [&view] { view.fit(); }),
        trackingAction(
            view, LifeView::Tracking::Fit,
            {u"autoFit"_s, Tr::tr("&Auto-fit"), u"auto-fit"_s, {Qt::Key_T}, Tr::tr("Keep the whole pattern in view.")}),
        historyAction(view, document),
    });
    menu.addActions(toolBar.actions());
    menu.addAction(trackingAction(view, LifeView::Tracking::Follow,
                                  {u"follow"_s,
                                   Tr::tr("Follo&w"),
                                   u"follow"_s,
                                   {Qt::SHIFT | Qt::Key_T},
                                   Tr::tr("Keep a moving pattern in the middle.")}));
    menu.addAction(makeAction(&view, {u"middle"_s, Tr::tr("&Middle"), {}, {Qt::Key_M}}, [&view] { view.centre(); }));
    QAction *grid = checkable(makeAction(&view, {u"gridLines"_s, Tr::tr("&Grid lines"), {}, {Qt::Key_L}}), true);
    QObject::connect(grid, &QAction::toggled, &view, &LifeView::setShowsGrid);
    if (const std::optional<bool> scripted = ViewerScript::in(document.pattern().comments).showsGrid)
        grid->setChecked(*scripted);
    else
        remember(grid, u"life/gridLines"_s);
    menu.addAction(grid);

    for (const auto &[key, direction] : {std::pair{Qt::Key_Left, QPoint(-1, 0)},
                                         {Qt::Key_Right, {1, 0}},
                                         {Qt::Key_Up, {0, -1}},
                                         {Qt::Key_Down, {0, 1}}}) {
        makeAction(&view, {.keys = {key}}, [&view, step = direction] {
            view.tools().isFloating() ? view.tools().nudge({step.x(), step.y()}) : view.scroll(step);
        });
    }
    for (int digit = 0; digit <= 9; ++digit)
        makeAction(&view, {.keys = {Qt::Key(Qt::Key_0 + digit)}},
                   [&view, digit] { view.tools().setState(State(digit)); });
    makeAction(&view, {.keys = {Qt::Key_Escape}}, [&view] {
        if (!view.tools().cancel())
            view.leave();
    });
    makeAction(&view, {.keys = {Qt::Key_Z}}, [&document] { document.undoStack().undo(); });
    makeAction(&view, {.keys = {Qt::SHIFT | Qt::Key_Z}}, [&document] { document.undoStack().redo(); });
}

void addSelectionActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar)
{
    CellTools &tools = view.tools();
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &act) {
        QAction *action = makeAction(&view, spec, act);
        menu.addAction(action);
        if (!spec.icon.isEmpty())
            toolBar.addAction(action);
    };
    toolBar.addSeparator();
    add({u"selectAll"_s, Tr::tr("Select &all"), {}, {Qt::Key_A, QKeySequence::SelectAll}},
        [&tools] { tools.selectAll(); });
    add({u"selectNone"_s, Tr::tr("Select &none"), {}, {Qt::Key_K}},
        [&document] { document.setSelection(std::nullopt); });
    menu.addSeparator();
    add({u"rotateLeft"_s, Tr::tr("Rotate &left"), u"rotate-left"_s, {Qt::Key_BracketLeft, Qt::Key_Less}},
        [&tools] { tools.turn(Turn::Anticlockwise); });
    add({u"rotateRight"_s, Tr::tr("Rotate &right"), u"rotate-right"_s, {Qt::Key_BracketRight, Qt::Key_Greater}},
        [&tools] { tools.turn(Turn::Clockwise); });
    add({u"flipSides"_s, Tr::tr("Mirror left and rig&ht"), u"mirror-sides"_s, {Qt::SHIFT | Qt::Key_X, Qt::Key_X}},
        [&tools] { tools.turn(Turn::FlipSides); });
    add({u"flipTop"_s, Tr::tr("Mirror &top and bottom"), u"mirror-top"_s, {Qt::SHIFT | Qt::Key_Y, Qt::Key_Y}},
        [&tools] { tools.turn(Turn::FlipTop); });
    menu.addSeparator();
    add({u"clearInside"_s, Tr::tr("Clear &inside"), {}, {Qt::Key_Delete}}, [&tools] { tools.clearInside(); });
    add({u"clearOutside"_s, Tr::tr("Clear &outside"), {}, {Qt::SHIFT | Qt::Key_Delete}},
        [&tools] { tools.clearOutside(); });
    add({u"advanceSelection"_s, Tr::tr("Ad&vance it alone"), {}, {Qt::CTRL | Qt::Key_Space}},
        [&tools, &view] { tools.advanceSelection(&view); });

    QDialog *dialog = makeFillDialog(editor, tools);
    add({u"fillOptions"_s, Tr::tr("Random &fill…"), u"dice"_s}, [dialog] { dialog->open(); });
    add({u"fill"_s, Tr::tr("Random fill as &before"), {}, {Qt::CTRL | Qt::Key_5}}, [dialog] { dialog->accept(); });
    menu.addSeparator();
    addPasteModes(view, document, *menu.addMenu(Tr::tr("&Paste mode")));
}

} // namespace stonecell::life
