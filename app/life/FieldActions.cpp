#include "app/life/FieldActions.h"

#include "app/editor/Actions.h"
#include "app/editor/Preferences.h"
#include "app/life/FillDialog.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace stonecell::life {
namespace {

QAction *checkable(QAction *action, bool isChecked = false)
{
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

QList<QAction *> toolActions(QWidget &editor, LifeView &view)
{
    using enum CellTools::Tool;
    const QList<std::pair<CellTools::Tool, ActionSpec>> tools{
        {Draw,
         {u"drawTool"_s,
          Tr::tr("&Draw"),
          u"draw"_s,
          {Qt::Key_F2},
          Tr::tr("Click to toggle a cell, or drag to draw. The right button pans.")}},
        {Erase,
         {u"eraseTool"_s, Tr::tr("&Erase"), u"erase"_s, {Qt::Key_F3}, Tr::tr("Drag over cells to remove them.")}},
        {Line,
         {u"lineTool"_s,
          Tr::tr("&Line"),
          u"line"_s,
          {Qt::SHIFT | Qt::Key_F2},
          Tr::tr("Drag from one end of a line to the other.")}},
        {Select,
         {u"selectTool"_s,
          Tr::tr("&Select"),
          u"select"_s,
          {Qt::Key_F4},
          Tr::tr("Drag to select, and drag the selection to move it.")}},
        {Pan, {u"panTool"_s, Tr::tr("&Pan"), u"pan"_s, {Qt::Key_F5}, Tr::tr("Drag to move the view.")}}};
    auto *group = new QActionGroup(&editor);
    for (const auto &[tool, spec] : tools) {
        const auto choose = [&view, chosen = tool] {
            view.tools().setTool(chosen);
            view.setFocus();
        };
        group->addAction(checkable(makeAction(&editor, spec, choose), tool == Draw));
    }
    return group->actions();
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

} // namespace

void addToolActions(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu, QToolBar &toolBar)
{
    toolBar.addActions(toolActions(editor, view));
    toolBar.addSeparator();
    toolBar.addActions({
        makeAction(&editor,
                   {u"zoomIn"_s, Tr::tr("Zoom &in"), u"zoom-in"_s, {Qt::Key_BracketRight, QKeySequence::ZoomIn}},
                   [&view] { view.zoom(1); }),
        makeAction(&editor,
                   {u"zoomOut"_s, Tr::tr("Zoom &out"), u"zoom-out"_s, {Qt::Key_BracketLeft, QKeySequence::ZoomOut}},
                   [&view] { view.zoom(-1); }),
        makeAction(&editor, {u"fit"_s, Tr::tr("&Fit"), u"fit"_s, {Qt::Key_F}}, [&view] { view.fit(); }),
        trackingAction(
            view, LifeView::Tracking::Fit,
            {u"autoFit"_s, Tr::tr("&Auto-fit"), u"auto-fit"_s, {Qt::Key_T}, Tr::tr("Keep the whole pattern in view.")}),
        trackingAction(view, LifeView::Tracking::Follow,
                       {u"follow"_s,
                        Tr::tr("Follo&w"),
                        u"follow"_s,
                        {Qt::SHIFT | Qt::Key_T},
                        Tr::tr("Keep a moving pattern in the middle.")}),
    });
    menu.addActions(toolBar.actions());
    menu.addAction(makeAction(&view, {u"middle"_s, Tr::tr("&Middle"), {}, {Qt::Key_M}}, [&view] { view.centre(); }));
    QAction *grid = checkable(makeAction(&view, {u"gridLines"_s, Tr::tr("&Grid lines"), {}, {Qt::Key_L}}), true);
    QObject::connect(grid, &QAction::toggled, &view, &LifeView::setShowsGrid);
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
    add({u"rotateLeft"_s, Tr::tr("Rotate &left"), u"rotate-left"_s, {Qt::Key_Less}},
        [&tools] { tools.turn(Turn::Anticlockwise); });
    add({u"rotateRight"_s, Tr::tr("Rotate &right"), u"rotate-right"_s, {Qt::Key_Greater}},
        [&tools] { tools.turn(Turn::Clockwise); });
    add({u"flipSides"_s, Tr::tr("Mirror left and rig&ht"), u"mirror-sides"_s, {Qt::Key_X}},
        [&tools] { tools.turn(Turn::FlipSides); });
    add({u"flipTop"_s, Tr::tr("Mirror &top and bottom"), u"mirror-top"_s, {Qt::Key_Y}},
        [&tools] { tools.turn(Turn::FlipTop); });
    menu.addSeparator();
    add({u"clearInside"_s, Tr::tr("Clear &inside"), {}, {Qt::Key_Delete}}, [&tools] { tools.clearInside(); });
    add({u"clearOutside"_s, Tr::tr("Clear &outside"), {}, {Qt::SHIFT | Qt::Key_Delete}},
        [&tools] { tools.clearOutside(); });
    add({u"advanceSelection"_s, Tr::tr("Ad&vance it alone"), {}, {Qt::CTRL | Qt::Key_Space}},
        [&tools, &view] { tools.advanceSelection(&view); });

    auto *dialog = new FillDialog(&editor);
    const auto fill = [&tools, dialog] { tools.fillAtRandom(dialog->density(), dialog->symmetry()); };
    QObject::connect(dialog, &QDialog::accepted, &view, fill);
    add({u"fillOptions"_s, Tr::tr("Random &fill…"), u"dice"_s}, [dialog] { dialog->open(); });
    add({u"fill"_s, Tr::tr("Random fill as &before"), {}, {Qt::CTRL | Qt::Key_5}}, fill);
    menu.addSeparator();
    addPasteModes(view, document, *menu.addMenu(Tr::tr("&Paste mode")));
}

} // namespace stonecell::life
