#include "app/life/RulePanel.h"

#include "app/editor/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace stonecell::life {
namespace {

enum Shape { Plane, Torus };

quint16 maskOf(const std::array<QCheckBox *, 9> &boxes)
{
    quint16 mask = 0;
    for (size_t count = 0; count < boxes.size(); ++count)
        mask |= boxes[count]->isChecked() << count;
    return mask;
}

} // namespace

RulePanel::RulePanel(LifeDocument &document)
    : m_document(document),
      m_form(new QFormLayout(this)),
      m_text(new QLineEdit),
      m_error(makePlainLabel()),
      m_shape(new QComboBox),
      m_width(new QSpinBox),
      m_height(new QSpinBox),
      m_torusSize(makeTorusSize())
{
    m_text->setObjectName(u"rule"_s);
    m_text->setAccessibleName(tr("Rule"));
    m_text->setToolTip(tr("Such as B3/S23, HighLife or B36/S23:T100,100"));
    m_error->setObjectName(u"ruleError"_s);
    m_shape->setObjectName(u"gridShape"_s);
    m_shape->setFocusPolicy(Qt::TabFocus);
    m_shape->addItems({tr("Unbounded plane"), tr("Torus")});

    m_form->setContentsMargins({});
    m_form->addRow(makeHeading(tr("Rule")));
    m_form->addRow(m_text);
    m_form->addRow(m_error);
    m_form->addRow(makeCounts());
    m_form->addRow(tr("Grid"), m_shape);
    m_form->addRow(tr("Size"), m_torusSize);

    connect(m_text, &QLineEdit::editingFinished, this, &RulePanel::applyText);
    connect(&document, &Document::settling, this, &RulePanel::applyText);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        if (parseRule(m_text->text()))
            emit entered();
    });
    connect(m_shape, &QComboBox::activated, this, &RulePanel::applyControls);
    connect(&document, &Document::changed, this, [this] {
        if (m_shownRule != m_document.pattern().ruleText())
            refresh();
    });
    refresh();
}

QLayout *RulePanel::makeCounts()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(new QLabel(tr("Birth")), 1, 0);
    grid->addWidget(new QLabel(tr("Survival")), 2, 0);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("Survival")) + 8);
    const auto addBox = [&](int row, int count, const QString &name, const QString &title) {
        auto *box = new QCheckBox;
        box->setObjectName(name + QString::number(count));
        box->setAccessibleName(title);
        box->setToolTip(title);
        box->setFocusPolicy(Qt::TabFocus);
        box->setFixedWidth(style()->pixelMetric(QStyle::PM_IndicatorWidth) + 6);
        grid->addWidget(box, row, count + 1);
        connect(box, &QCheckBox::clicked, this, &RulePanel::applyControls);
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

    return grid;
}

QWidget *RulePanel::makeTorusSize()
{
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    m_width->setObjectName(u"torusWidth"_s);
    m_width->setAccessibleName(tr("Width of the torus"));
    m_height->setObjectName(u"torusHeight"_s);
    m_height->setAccessibleName(tr("Height of the torus"));
    for (QSpinBox *box : {m_width, m_height}) {
        box->setRange(0, int(limits::lifeGridSide));
        box->setSpecialValueText(u"∞"_s);
        box->setValue(100);
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        leaveUndoToDocument(box);
        connect(box, &QSpinBox::valueChanged, this, &RulePanel::applyControls);
        connect(&m_document, &Document::settling, box, &QSpinBox::interpretText);
        row->addWidget(box, 1);
    }
    row->insertWidget(1, new QLabel(u"×"_s));
    return widget;
}

void RulePanel::applyText()
{
    if (m_text->text() == m_shownRule) {
        m_form->setRowVisible(m_error, false);
        return;
    }
    Result<RuleAndGrid> rule = parseRule(m_text->text());
    if (!rule) {
        m_error->setText(tr("Not changed: %1.").arg(rule.error().message));
        m_form->setRowVisible(m_error, true);
        return;
    }
    m_document.setRule(*rule);
    refresh();
}

void RulePanel::applyControls()
{
    const Grid grid = m_shape->currentIndex() == Torus ? Grid{m_width->value(), m_height->value()} : Grid();
    m_document.setRule({Counts{maskOf(m_birth), maskOf(m_survival)}, grid});
}

void RulePanel::refresh()
{
    const Pattern &pattern = m_document.pattern();
    m_shownRule = pattern.ruleText();
    m_text->setText(m_shownRule);
    m_form->setRowVisible(m_error, false);
    for (int count = 0; count <= 8; ++count) {
        m_birth[count]->setChecked(pattern.rule.usualCounts().birth >> count & 1);
        m_survival[count]->setChecked(pattern.rule.usualCounts().survival >> count & 1);
    }
    m_shape->setCurrentIndex(pattern.grid.isPlane() ? Plane : Torus);
    m_torusSize->setEnabled(!pattern.grid.isPlane());
    if (!pattern.grid.isPlane()) {
        const std::array blockers{QSignalBlocker(m_width), QSignalBlocker(m_height)};
        m_width->setValue(int(pattern.grid.width));
        m_height->setValue(int(pattern.grid.height));
    }
}

} // namespace stonecell::life
