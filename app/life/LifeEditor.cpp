#include "app/life/LifeEditor.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/life/LifeView.h"
#include "app/life/RulePanel.h"
#include "app/life/TextPane.h"
#include "core/catalog/LifeContent.h"

#include <QActionGroup>
#include <QFormLayout>
#include <QMenu>
#include <QSlider>
#include <QToolBar>

namespace stonecell::life {
namespace {

constexpr std::array stepRates{1, 2, 5, 10, 20, 30, 60};
constexpr int defaultSpeed = 4;
constexpr int fastestSpeed = int(stepRates.size()) + 9;

/// Once there is a step for every frame, the steps double.
Pace paceAt(int speed)
{
    constexpr int last = int(stepRates.size()) - 1;
    return {stepRates[std::min(speed, last)], qint64(1) << std::max(0, speed - last)};
}

} // namespace

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new LifeEditor(
            new LifeDocument(content ? static_cast<const LifeContent &>(*content).pattern() : Pattern()));
    };
    return {&lifeKind(), LifeEditor::tr("New Life pattern"), u"new-life"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_N, create};
}

LifeEditor::LifeEditor(LifeDocument *document)
    : Editor(document),
      m_document(*document),
      m_view(new LifeView(*document)),
      m_speed(new QSlider(Qt::Horizontal)),
      m_speedText(new QLabel),
      m_generation(new QLabel),
      m_population(new QLabel)
{
    QToolBar *tools = makeTools();
    QWidget *bar = makeRunBar();
    arrange(tools, m_view, bar, makePanel());

    connect(document, &LifeDocument::message, this, &Editor::message);
    connect(document, &LifeDocument::runningChanged, this, &LifeEditor::refreshRunAction);
    connect(document, &LifeDocument::frameChanged, this, &LifeEditor::refreshCounts);
    connect(m_view, &LifeView::viewChanged, this, &LifeEditor::refreshStatus);
    connect(m_speed, &QSlider::valueChanged, this, &LifeEditor::refreshSpeed);
    refreshSpeed();
    refreshRunAction();
    refreshCounts();
    refreshStatus();
}

QToolBar *LifeEditor::makeTools()
{
    auto *toolBar = new QToolBar(tr("Life tools"));
    auto *group = new QActionGroup(this);
    const auto addTool = [&](LifeView::Tool tool, const ActionSpec &spec) {
        QAction *action = makeAction(this, spec, [this, tool] {
            m_view->setTool(tool);
            m_view->setFocus();
        });
        action->setCheckable(true);
        action->setChecked(tool == LifeView::Tool::Draw);
        toolBar->addAction(group->addAction(action));
    };
    addTool(LifeView::Tool::Draw, {u"drawTool"_s,
                                   tr("&Draw"),
                                   u"draw"_s,
                                   {Qt::Key_F2},
                                   tr("Click to toggle a cell, or drag to draw. The right button pans.")});
    addTool(LifeView::Tool::Pan, {u"panTool"_s, tr("&Pan"), u"pan"_s, {Qt::Key_F5}, tr("Drag to move the view.")});
    toolBar->addSeparator();
    toolBar->addActions({
        makeAction(this, {u"zoomIn"_s, tr("Zoom &in"), u"zoom-in"_s, {Qt::Key_BracketRight, QKeySequence::ZoomIn}},
                   [this] { m_view->zoom(1); }),
        makeAction(this, {u"zoomOut"_s, tr("Zoom &out"), u"zoom-out"_s, {Qt::Key_BracketLeft, QKeySequence::ZoomOut}},
                   [this] { m_view->zoom(-1); }),
        makeAction(this, {u"fit"_s, tr("&Fit"), u"fit"_s, {Qt::Key_F}}, [this] { m_view->fit(); }),
    });
    addMenu(tr("&Tools"))->addActions(toolBar->actions());

    for (const auto &[key, direction] : {std::pair{Qt::Key_Left, QPoint(-1, 0)},
                                         {Qt::Key_Right, {1, 0}},
                                         {Qt::Key_Up, {0, -1}},
                                         {Qt::Key_Down, {0, 1}}})
        makeAction(m_view, {.keys = {key}}, [this, tenths = direction] { m_view->scroll(tenths); });
    return toolBar;
}

QWidget *LifeEditor::makeRunBar()
{
    // Return and Space belong to the field alone, since the panel's controls need them too.
    m_run = makeAction(m_view, {u"run"_s, tr("Run or stop"), {}, {Qt::Key_Return, Qt::Key_Enter}},
                       [this] { m_document.isRunning() ? m_document.stop() : m_document.run(); });
    QAction *step =
        makeAction(m_view, {u"step"_s, tr("S&tep"), u"step"_s, {Qt::Key_Space}}, [this] { m_document.step(); });
    QAction *clear = makeAction(this, {u"clear"_s, tr("&Clear"), u"clear"_s}, [this] { m_document.clear(); });
    QAction *faster = makeAction(this, {u"faster"_s, tr("&Faster"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
                                 [this] { m_speed->triggerAction(QSlider::SliderSingleStepAdd); });
    QAction *slower = makeAction(this, {u"slower"_s, tr("S&lower"), {}, {Qt::Key_Minus}},
                                 [this] { m_speed->triggerAction(QSlider::SliderSingleStepSub); });
    QMenu *menu = addMenu(tr("&Control"));
    menu->addActions({m_run, step, clear});
    menu->addSeparator();
    menu->addActions({faster, slower});

    m_speed->setObjectName(u"speed"_s);
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setRange(0, fastestSpeed);
    m_speed->setPageStep(1);
    m_speed->setMinimumWidth(60);
    m_speed->setValue(defaultSpeed);
    m_speedText->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%L1 gen/s").arg(88888)));

    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 6, 8, 6);
    for (QAction *action : {m_run, step, clear}) {
        QToolButton *button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setMinimumWidth(11 * fontMetrics().averageCharWidth());
        connect(button, &QToolButton::pressed, m_view, qOverload<>(&QWidget::setFocus));
        row->addWidget(button);
    }
    row->addSpacing(10);
    row->addWidget(new QLabel(tr("Speed")));
    row->addWidget(m_speed, 1);
    row->addWidget(m_speedText);
    return bar;
}

QWidget *LifeEditor::makePanel()
{
    auto *counts = new QFormLayout;
    m_generation->setObjectName(u"generation"_s);
    m_population->setObjectName(u"population"_s);
    for (QLabel *label : {m_generation, m_population})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    counts->addRow(makeHeading(tr("Pattern")));
    counts->addRow(tr("Generation"), m_generation);
    counts->addRow(tr("Population"), m_population);

    auto *rule = new RulePanel(m_document);
    auto *text = new TextPane(m_document);
    connect(rule, &RulePanel::entered, m_view, qOverload<>(&QWidget::setFocus));
    connect(text, &TextPane::patternRead, this, [this] {
        m_view->fit();
        m_view->setFocus();
    });

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->addLayout(counts);
    layout->addWidget(rule);
    layout->addWidget(text, 1);
    return panel;
}

void LifeEditor::refreshSpeed()
{
    const Pace pace = paceAt(m_speed->value());
    m_document.setPace(pace);
    m_speedText->setText(tr("%L1 gen/s").arg(pace.stepsPerSecond * pace.generationsPerStep));
}

void LifeEditor::refreshRunAction()
{
    m_run->setText(m_document.isRunning() ? tr("&Stop") : tr("&Run"));
    m_run->setIcon(icon(m_document.isRunning() ? u"stop"_s : u"run"_s));
}

void LifeEditor::refreshCounts()
{
    m_generation->setText(toReadable(m_document.frame().generation));
    m_population->setText(toReadable(m_document.frame().cells.population()));
}

void LifeEditor::refreshStatus()
{
    const Viewport &viewport = m_view->viewport();
    QString status = viewport.shift() > 0
                         ? tr("1 pixel is about %1 cells wide").arg(toReadable(powerOfTwo(viewport.shift())))
                         : tr("Cells of %1 px").arg(qRound(viewport.tilePixels()));
    if (const std::optional<BigPoint> cell = m_view->hoveredCell())
        status.prepend(u"x %1, y %2  ·  "_s.arg(toReadable(cell->x), toReadable(cell->y)));
    setStatus(status);
}

} // namespace stonecell::life
