#include "app/life/RulePanel.h"

#include "app/editor/Widgets.h"
#include "app/life/RuleFileDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <bit>

namespace stonecell::life {
namespace {

/// The first choice of grid is the unbounded plane, and the others follow Grid::Shape.
constexpr QStringView shapeLetters = u" TPKCS";

/// The arrangements of the rule's neighbours in which so many are alive.
QList<Neighbours> arrangements(const TwoStateRule &rule, int count)
{
    QList<Neighbours> all;
    for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
        if ((neighbours & ~unsigned(rule.neighbourhood())) == 0 && std::popcount(neighbours) == count)
            all.append(neighbours);
    }
    return all;
}

} // namespace

RulePanel::RulePanel(LifeDocument &document)
    : m_document(document),
      m_form(new QFormLayout(this)),
      m_family(makeComboBox(u"ruleFamily"_s, tr("Family of rules"))),
      m_presets(makeComboBox(u"rulePreset"_s, tr("Well-known rules"))),
      m_text(named(new QLineEdit, u"rule"_s, tr("Rule"))),
      m_error(named(makePlainLabel(), u"ruleError"_s)),
      m_shape(makeComboBox(u"gridShape"_s)),
      m_width(named(new QSpinBox, u"torusWidth"_s, tr("Width of the grid"))),
      m_height(named(new QSpinBox, u"torusHeight"_s, tr("Height of the grid"))),
      m_shift(named(new QSpinBox, u"torusShift"_s)),
      m_size(makeSize()),
      m_counts(makeCounts()),
      m_editFile(makePushButton(u"editRuleFile"_s, tr("Edit the rule file…"), this,
                                [this] { editRuleFile(this, m_document); }))
{
    m_text->setToolTip(tr("Such as B36/S23:T100,100, 345/2/4, LifeHistory or the name of a rule file"));
    m_shape->addItems({tr("Unbounded plane"), tr("Torus"), tr("Bounded plane"), tr("Klein bottle"), tr("Cross-surface"),
                       tr("Sphere")});
    m_presets->setPlaceholderText(tr("Another rule"));
    m_presets->setMaxVisibleItems(20);
    for (QComboBox *box : {m_family, m_presets})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const RuleFamily &family : ruleFamilies())
        m_family->addItem(family.title);
    m_shift->setToolTip(tr("How far a cell moves sideways as it crosses the top or bottom"));

    m_form->setContentsMargins({});
    m_form->addRow(tr("Family"), m_family);
    m_form->addRow(tr("Preset"), m_presets);
    m_form->addRow(tr("Rule"), m_text);
    m_form->addRow(m_error);
    m_form->addRow(m_counts);
    m_form->addRow(m_editFile);
    m_form->addRow(makeHeading(tr("Grid")));
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Size"), m_size);
    m_form->addRow(tr("Shift"), m_shift);

    connect(m_presets, &QComboBox::activated, this, [this] { apply(parseRule(m_presets->currentData().toString())); });
    connect(m_family, &QComboBox::activated, this, &RulePanel::applyFamily);
    connect(m_text, &QLineEdit::editingFinished, this, &RulePanel::applyText);
    connect(&document, &Document::settling, this, &RulePanel::applyText);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        if (m_document.ruleNamed(m_text->text()))
            emit entered();
    });
    connect(m_shape, &QComboBox::activated, this, &RulePanel::applyGrid);
    document.follow(this, [this] {
        if (m_shownRule != m_document.pattern().ruleText())
            refresh();
    });
}

QWidget *RulePanel::makeCounts()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(new QLabel(tr("Birth")), 1, 0);
    grid->addWidget(new QLabel(tr("Survival")), 2, 0);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("Survival")) + 8);
    const auto addBox = [&](int row, int count, const QString &name, const QString &title) {
        QCheckBox *box = makeCheckBox(name + QString::number(count), {});
        box->setAccessibleName(title);
        box->setToolTip(title);
        box->setFixedWidth(style()->pixelMetric(QStyle::PM_IndicatorWidth) + 5);
        grid->addWidget(box, row, count + 1);
        connect(box, &QCheckBox::clicked, this, [this, row, count](bool isOn) { applyCount(row == 2, count, isOn); });
        return box;
    };
    for (int count = 0; count <= 8; ++count) {
        auto *heading = new QLabel(QString::number(count));
        heading->setIndent(3);
        grid->addWidget(heading, 0, count + 1);
        m_birth[count] = addBox(1, count, u"birth"_s, tr("Birth with a neighbour count of %1").arg(count));
    }
    for (int count = 0; count <= 8; ++count)
        m_survival[count] = addBox(2, count, u"survival"_s, tr("Survival with a neighbour count of %1").arg(count));

    return bareWidget(grid);
}

QWidget *RulePanel::makeSize()
{
    for (QSpinBox *box : {m_width, m_height}) {
        box->setRange(0, int(limits::lifeGridSide));
        box->setSpecialValueText(u"∞"_s);
        box->setValue(100);
    }
    m_shift->setRange(-int(limits::lifeGridSide), int(limits::lifeGridSide));
    for (QSpinBox *box : {m_width, m_height, m_shift}) {
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        leaveUndoToDocument(box);
        connect(box, &QSpinBox::valueChanged, this, &RulePanel::applyGrid);
        connect(&m_document, &Document::settling, box, &QSpinBox::interpretText);
    }
    return bareWidget(rowOf({m_width, new QLabel(u"×"_s), m_height}));
}

void RulePanel::applyText()
{
    if (m_text->text() == m_shownRule) {
        m_form->setRowVisible(m_error, false);
        return;
    }
    apply(m_document.ruleNamed(m_text->text()));
}

void RulePanel::apply(const Result<RuleAndGrid> &rule)
{
    const Result<void> applied =
        rule.and_then([this](const RuleAndGrid &chosen) { return m_document.setRule(chosen); });
    if (applied)
        refresh();
    else
        showError(applied.error());
}

/// History keeps the rule that is there. The other families start with their first preset.
void RulePanel::applyFamily(int index)
{
    const Rule rule = m_document.pattern().rule;
    const QList<NamedRule> &presets = ruleFamilies()[index].rules;
    refresh();
    if (index == int(rule.family().index()))
        return;
    if (presets.isEmpty()) {
        editRuleFile(this, m_document);
        return;
    }
    const Result<RuleAndGrid> first = parseRule(presets.first().text);
    if ((first->rule.as<History>() && rule.twoState()) || (first->rule.as<TwoStateRule>() && rule.as<History>()))
        m_document.toggleHistory();
    else
        apply(first);
}

void RulePanel::applyCount(bool isAlive, int count, bool livesOn)
{
    Rule rule = m_document.pattern().rule;
    TwoStateRule base = *rule.base();
    for (const Neighbours neighbours : arrangements(base, count))
        base.set(isAlive, neighbours, livesOn);
    if (const auto *history = rule.as<History>())
        rule = History{base, history->isSuper};
    else
        rule = rule.as<Generations>() ? Rule(Generations{base, rule.stateCount()}) : Rule(base);
    refresh();
    apply(parseRule(ruleName(rule))); // Not every family allows every base.
}

/// The size cannot be chosen before the shape, so the first one must hold the pattern.
void RulePanel::makeRoomForCells()
{
    const BigInt side = m_document.frame().cells.bounds().longerSide();
    for (QSpinBox *box : {m_width, m_height}) {
        const QSignalBlocker blocker(box);
        if (box->value() > 0 && side > box->value())
            box->setValue(int(std::min<BigInt>(2 * side, box->maximum()).get_si()));
    }
}

void RulePanel::applyGrid()
{
    const Grid old = m_document.pattern().grid;
    const QChar letter = shapeLetters[m_shape->currentIndex()];
    if (old.isPlane())
        makeRoomForCells();
    const QString size =
        u"%1%2,%3"_s.arg(letter).arg(m_width->value()).arg(letter == u'S' ? m_width->value() : m_height->value());
    Result<Grid> grid = letter == u' ' ? Grid() : Grid::parse(size);
    // The twist and the shifts that only the text can give stay for as long as the shape does.
    if (grid && grid->isFinite() && grid->shape == old.shape) {
        grid->twistsTop = old.twistsTop;
        grid->shift = letter == u'T' && m_shift->value() != old.shift.x ? Point{m_shift->value(), 0} : old.shift;
        grid = Grid::parse(grid->suffix().sliced(1));
    }
    const Result<void> applied =
        grid.and_then([this](const Grid &chosen) { return m_document.setRule({m_document.pattern().rule, chosen}); });
    refresh();
    if (!applied)
        showError(applied.error());
}

void RulePanel::showError(const Diagnostic &error)
{
    m_error->setText(tr("Not changed: %1.").arg(error.message));
    m_form->setRowVisible(m_error, true);
}

void RulePanel::refresh()
{
    const Pattern &pattern = m_document.pattern();
    m_shownRule = pattern.ruleText();
    m_text->setText(m_shownRule);
    m_family->setCurrentIndex(int(pattern.rule.family().index()));
    m_presets->clear();
    for (const NamedRule &named : ruleFamilies()[m_family->currentIndex()].rules)
        m_presets->addItem(named.title, named.text);
    m_presets->setCurrentIndex(m_presets->findData(ruleName(pattern.rule)));
    m_form->setRowVisible(m_presets, m_presets->count() > 0);
    m_form->setRowVisible(m_editFile, pattern.rule.as<FromFile>() != nullptr);
    const TwoStateRule *base = pattern.rule.as<Elementary>() ? nullptr : pattern.rule.base();
    m_form->setRowVisible(m_counts, base != nullptr);
    m_form->setRowVisible(m_error, false);
    for (int count = 0; count <= 8 && base; ++count) {
        const QList<Neighbours> all = arrangements(*base, count);
        for (const bool isAlive : {false, true}) {
            QCheckBox *box = (isAlive ? m_survival : m_birth)[count];
            const qsizetype living =
                std::ranges::count_if(all, [&](Neighbours one) { return base->livesOn(isAlive, one); });
            box->setEnabled(!all.isEmpty());
            box->setTristate(false);
            box->setCheckState(Qt::CheckState((living > 0) + (living > 0 && living == all.size())));
        }
    }
    const Grid &grid = pattern.grid;
    m_shape->setCurrentIndex(grid.isPlane() ? 0 : 1 + int(grid.shape));
    m_size->setEnabled(!grid.isPlane());
    m_height->setEnabled(grid.shape != Grid::Shape::Sphere);
    m_form->setRowVisible(m_shift, grid.isFinite() && grid.shape == Grid::Shape::Torus);
    const std::array blockers{QSignalBlocker(m_width), QSignalBlocker(m_height), QSignalBlocker(m_shift)};
    m_shift->setValue(int(grid.shift.x));
    if (!grid.isPlane()) {
        m_width->setValue(int(grid.width));
        m_height->setValue(int(grid.height));
    }
}

} // namespace stonecell::life

#include "moc_RulePanel.cpp"
