#include "app/editor/PublishOptions.h"

#include "core/text/Limits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace stonecell {
namespace {

/// Steps from "Automatic" straight to a size that is of use, not to one pixel.
class CellSizeBox final : public QSpinBox
{
public:
    void stepBy(int steps) override
    {
        constexpr int usualSize = 25;
        QSpinBox::stepBy(value() == 0 && steps > 0 ? usualSize : steps);
    }
};

} // namespace

PublishOptions::PublishOptions(const BoardKind &kind)
    : m_kind(kind),
      m_formats(exportFormats(kind)),
      m_form(new QFormLayout(this)),
      m_format(new QComboBox),
      m_cellSize(new CellSizeBox),
      m_caption(new QLineEdit),
      m_fragment(new QCheckBox(tr("Fragment, to paste into a page")))
{
    m_form->setContentsMargins({});
    m_format->setObjectName(u"publishFormat"_s);
    m_format->setMaxVisibleItems(20);
    for (const ExportFormat &format : std::as_const(m_formats))
        m_format->addItem(format.title, format.name);
    m_form->addRow(tr("Format"), m_format);

    for (const PublishChoice &choice : kind.choices) {
        QComboBox *box = m_choices.emplaceBack(new QComboBox);
        for (const PublishChoice::Alternative &alternative : choice.alternatives)
            box->addItem(alternative.title);
        m_form->addRow(choice.label, box);
        connect(box, &QComboBox::currentIndexChanged, this, &PublishOptions::changed);
    }

    m_cellSize->setObjectName(u"publishCellSize"_s);
    m_cellSize->setRange(0, limits::cellPixels);
    m_cellSize->setSpecialValueText(tr("Automatic"));
    m_cellSize->setSuffix(tr(" px"));
    m_form->addRow(tr("Cell size"), m_cellSize);
    m_caption->setPlaceholderText(tr("The document's own"));
    m_form->addRow(tr("Caption"), m_caption);
    m_fragment->setObjectName(u"publishFragment"_s);
    m_form->addRow(m_fragment);

    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        showWhatApplies();
        emit changed();
    });
    connect(m_cellSize, &QSpinBox::valueChanged, this, &PublishOptions::changed);
    connect(m_caption, &QLineEdit::textChanged, this, &PublishOptions::changed);
    connect(m_fragment, &QCheckBox::toggled, this, &PublishOptions::changed);
    showWhatApplies();
}

ExportFormat PublishOptions::format() const
{
    return m_formats[m_format->currentIndex()];
}

Options PublishOptions::options() const
{
    Options options{.cellSize = m_cellSize->value(), .isFragment = m_fragment->isChecked()};
    if (!m_caption->text().isEmpty())
        options.caption = m_caption->text();
    for (qsizetype i = 0; i < m_choices.size(); ++i)
        options.board.insert(m_kind.choices[i].alternatives[m_choices[i]->currentIndex()].options);
    return options;
}

void PublishOptions::showWhatApplies()
{
    const ExportFormat chosen = format();
    for (QComboBox *box : std::as_const(m_choices))
        m_form->setRowVisible(box, chosen.nature != ExportFormat::Nature::Notation);
    m_form->setRowVisible(m_cellSize, chosen.isDrawn());
    m_form->setRowVisible(m_caption, chosen.isDrawn());
    m_form->setRowVisible(m_fragment, chosen.nature == ExportFormat::Nature::WebPage);
}

} // namespace stonecell
