#include "app/life/LifeEditor.h"

#include "app/editor/Actions.h"
#include "app/editor/Jobs.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "app/life/FieldActions.h"
#include "app/life/LibraryPanel.h"
#include "app/life/NotesPanel.h"
#include "app/life/RulePanel.h"
#include "app/life/RunBar.h"
#include "app/life/StatePalette.h"
#include "app/life/StudyPanel.h"
#include "app/life/TextPane.h"
#include "core/base/Lists.h"
#include "core/life/publish/LifeContent.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTabWidget>
#include <QToolBar>

namespace stonecell::life {
namespace {

/// Beside the text of a copied selection, its "width height", so that its empty margins are pasted too.
constexpr QStringView clipSizeType = u"application/x-stonecell-life-size";

/// "Alive, age 3, 2 neighbours, will survive"
QString readOut(const Pattern &pattern, const Ages &ages, const BigPoint &cell)
{
    const CellState state = Outlook(pattern, BigRect::at(cell, 1, 1)).at(0, 0);
    QStringList parts{state.isAlive ? Tr::tr("Alive") : Tr::tr("Dead")};
    const bool hasStates = pattern.rule.stateCount() > 2;
    if (hasStates)
        parts = QStringList{Tr::tr("State %1").arg(state.state), pattern.rule.nameOf(state.state)};
    if (const std::optional<Point> near = toNear(cell); near && ages.isKnown() && !hasStates)
        parts.append(Tr::tr("age %L1").arg(ages.at(*near)));
    parts.append(state.neighbours == 1 ? Tr::tr("1 neighbour") : Tr::tr("%1 neighbours").arg(state.neighbours));
    const QStringList fates{Tr::tr("stays dead"), Tr::tr("will be born"), Tr::tr("will survive"), Tr::tr("will die")};
    if (!hasStates || state.fate != Fate::StaysDead)
        parts.append(fates[int(state.fate)]);
    return joinFilled(parts, u", ");
}

class LifeEditor final : public Editor
{
public:
    explicit LifeEditor(LifeDocument *document);
    ~LifeEditor() override;

    bool hasSelection() const override { return m_document.selection().has_value(); }
    bool copySelection() override;
    void clearSelection() override { m_view->tools().clearInside(); }
    bool paste(const QMimeData &data) override;

private:
    QWidget *makePanel();
    /// By default the area is that of the live cells.
    void startFloating(const Pattern &pattern, const std::optional<BigRect> &area = {});
    void refreshCounts();
    void refreshStatus();

    LifeDocument &m_document;
    LifeView *m_view = new LifeView(m_document);
    QLabel *m_generation = named(new QLabel, u"generation"_s);
    QLabel *m_population = named(new QLabel, u"population"_s);
};

LifeEditor::LifeEditor(LifeDocument *document) : Editor(document), m_document(*document)
{
    auto *tools = new QToolBar(Tr::tr("Life tools"));
    addToolActions(*this, *m_view, m_document, *addMenu(Tr::tr("&Tools")), *tools);
    addSelectionActions(*this, *m_view, m_document, *addMenu(Tr::tr("&Selection")), *tools);
    QWidget *bar = makeRunBar(*this, *m_view, m_document, *addMenu(Tr::tr("&Control")));
    arrange(tools, m_view, bar, makePanel());
    makeAction(m_view, {.keys = {Qt::Key_V}}, [this] {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        if (!data || !paste(*data))
            emit message(Tr::tr("The clipboard holds no Life pattern"));
    });

    connect(document, &LifeDocument::frameChanged, this, &LifeEditor::refreshCounts);
    connect(document, &LifeDocument::frameChanged, this, &LifeEditor::refreshStatus);
    connect(m_view, &LifeView::viewChanged, this, &LifeEditor::refreshStatus);
    refreshCounts();
    refreshStatus();
}

LifeEditor::~LifeEditor()
{
    // A field that loses the focus as the tab goes may still edit the document.
    m_document.blockSignals(true);
    if (QWidget *field = focusWidget())
        field->clearFocus();
}

QWidget *LifeEditor::makePanel()
{
    auto *counts = new QFormLayout;
    for (QLabel *label : {m_generation, m_population})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    counts->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    counts->setContentsMargins(6, 4, 6, 4);
    counts->addRow(Tr::tr("Generation"), m_generation);
    counts->addRow(Tr::tr("Population"), m_population);

    auto *rule = new RulePanel(m_document);
    auto *notes = new NotesPanel(m_document);
    auto *text = new TextPane(m_document);
    auto *library = new LibraryPanel;
    connect(rule, &RulePanel::entered, m_view, qOverload<>(&QWidget::setFocus));
    connect(text, &TextPane::patternRead, this, [this] {
        m_view->fit();
        m_view->setFocus();
    });
    connect(library, &LibraryPanel::stampRequested, this, [this](const Pattern &pattern) { startFloating(pattern); });
    connect(library, &LibraryPanel::openRequested, this, &Editor::openRequested);

    auto *rulePage = new QWidget;
    columnIn(rulePage, {rule})->addStretch();
    auto *notesPage = new QWidget;
    columnIn(notesPage, {notes, text}, notes)->setStretchFactor(text, 1);
    auto *tabs = new QTabWidget;
    tabs->setUsesScrollButtons(false);
    tabs->addTab(new StudyPanel(*m_view, m_document), Tr::tr("Study"));
    tabs->addTab(rulePage, Tr::tr("Rule"));
    tabs->addTab(notesPage, Tr::tr("Notes"));
    tabs->addTab(library, Tr::tr("Library"));
    remember(tabs, u"life/panel"_s);
    connect(tabs, &QTabWidget::tabBarClicked, m_view, qOverload<>(&QWidget::setFocus));
    makeAction(m_view, {.keys = {Qt::Key_I}}, [tabs, notes] {
        tabs->setCurrentWidget(notes->parentWidget());
        notes->setFocus();
    });

    auto *panel = new QWidget;
    columnIn(panel, {counts, makeStatePalette(m_document, m_view->tools()), tabs}, tabs)
        ->setContentsMargins(4, 4, 4, 4);
    return panel;
}

bool LifeEditor::copySelection()
{
    const BigRect area = *m_document.selection();
    const auto write = [area, cells = m_document.frame().cells, rule = m_document.pattern().rule](const Job &job) {
        const LifeContent content({.cells = Clip::of(cells, area).cells, .rule = rule});
        Warnings none;
        return content.nativeFormat().write(content, {}, none, job);
    };
    const std::optional<Result<QByteArray>> text = resultOf(this, Tr::tr("Copying…"), write);
    if (text && !*text)
        emit message(Tr::tr("Nothing was copied: %1").arg(text->error().message));
    if (!text || !*text)
        return false;
    auto *data = new QMimeData;
    data->setText(QString::fromUtf8(**text));
    data->setData(clipSizeType.toString(), QString(toString(area.width()) + u' ' + toString(area.height())).toLatin1());
    QGuiApplication::clipboard()->setMimeData(data);
    emit message(Tr::tr("Copied %1 by %2 cells").arg(toReadable(area.width()), toReadable(area.height())));
    return true;
}

bool LifeEditor::paste(const QMimeData &data)
{
    const QString size = QString::fromLatin1(data.data(clipSizeType.toString()));
    const auto read = readAside(this, Tr::tr("Pasting…"), data.text());
    if (!read)
        return true;
    const auto &[pattern, warnings] = *read;
    if (!pattern)
        return false;
    const std::optional<BigInt> width = parseBigInt(size.section(u' ', 0, 0));
    const std::optional<BigInt> height = parseBigInt(size.section(u' ', 1));
    startFloating(*pattern, width && height ? std::optional(BigRect{0, 0, *width, *height}) : std::nullopt);
    if (!warnings.isEmpty())
        emit message(warnings.list().first().asSentence());
    return true;
}

void LifeEditor::startFloating(const Pattern &pattern, const std::optional<BigRect> &area)
{
    const auto lifeOf = [](const Rule &rule) { return rule.as<History>() ? Rule(*rule.base()) : rule; };
    const Rule own = m_document.pattern().rule;
    const bool runsAlike = pattern.rule == own || (pattern.rule.twoState() && pattern.rule == lifeOf(own));
    const bool takesRule = !runsAlike && m_document.frame().cells.isEmpty() && m_document.setRule({pattern.rule});
    const CellPlanes cells = converted(pattern.cells, pattern.rule, m_document.pattern().rule);
    m_view->startFloating(Clip::of(cells, area ? *area : cells.bounds()));
    if (runsAlike) {
        emit message(
            Tr::tr("Click or press Return to put it down. [, ], X and Y turn it, Space steps it, and Escape gives up"));
    } else if (takesRule) {
        emit message(Tr::tr("The empty field has taken the pattern's rule, %1").arg(ruleName(pattern.rule)));
    } else {
        emit message(
            Tr::tr("This pattern is meant for the rule %1, and the field keeps its own").arg(ruleName(pattern.rule)));
    }
}

void LifeEditor::refreshCounts()
{
    m_generation->setText(toReadable(m_document.frame().generation));
    m_generation->setToolTip(toString(m_document.frame().generation));
    if (m_document.postponesCounts())
        return;
    const CellPlanes &cells = m_document.frame().cells;
    const QString all = toReadable(cells.population());
    const bool hasTrail = m_document.pattern().rule.as<History>() && cells.planeCount() > 1;
    m_population->setText(hasTrail ? Tr::tr("%1 alive of %2").arg(toReadable(cells.plane(0).population()), all) : all);
}

void LifeEditor::refreshStatus()
{
    const Viewport &viewport = m_view->viewport();
    QStringList parts;
    if (const std::optional<BigPoint> cell = m_view->hoveredCell()) {
        parts.append(u"x %1, y %2"_s.arg(toReadable(cell->x), toReadable(cell->y)));
        if (viewport.shift() == 0)
            parts.append(readOut(m_document.shownPattern(), m_document.frame().ages, *cell));
    }
    if (const std::optional<BigRect> area = m_view->tools().outline())
        parts.append(Tr::tr("%1 × %2 selected").arg(toReadable(area->width()), toReadable(area->height())));
    parts.append(viewport.shift() > 0
                     ? Tr::tr("1 pixel is about %1 cells wide").arg(toReadable(powerOfTwo(viewport.shift())))
                     : Tr::tr("Cells of %1 px").arg(qRound(viewport.tilePixels())));
    setStatus(parts);
}

} // namespace

EditorKind editorKind()
{
    const auto create = [](const ContentPtr &content) {
        return new LifeEditor(
            new LifeDocument(content ? static_cast<const LifeContent &>(*content).pattern() : Pattern()));
    };
    return {&lifeKind(), Tr::tr("New Life pattern"), u"new-life"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_N, create};
}

} // namespace stonecell::life
