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
      m_fragment(new QCheckBox(tr("Fragment, to paste into a page"))),
      m_assets(new QCheckBox(tr("Save a whole page, with its images")))
{
    m_form->setContentsMargins({});
    m_format->setObjectName(u"publishFormat"_s);
    m_format->setMaxVisibleItems(20);
    for (const ExportFormat &format : std::as_const(m_formats))
        m_format->addItem(format.title, format.name);
    m_form->addRow(tr("Format"), m_format);

    for (const PublishChoice &choice : kind.choices) {
        QComboBox *box = m_choices.emplaceBack(new QComboBox);
        box->setObjectName(u"publishChoice"_s);
        for (const PublishChoice::Alternative &alternative : choice.alternatives)
            box->addItem(alternative.title);
        m_form->addRow(choice.label, box);
        QLineEdit *typed = m_typedValues.emplaceBack(new QLineEdit);
        typed->setAccessibleName(choice.label);
        m_form->addRow(u" "_s, typed);
        connect(typed, &QLineEdit::textEdited, this, &PublishOptions::changed);
        connect(box, &QComboBox::currentIndexChanged, this, [this, typed, &choice](int index) {
            if (choice.alternatives[index].isTyped)
                typed->setText(choice.alternatives[index].options.first());
            showWhatApplies();
            emit changed();
        });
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
    m_assets->setObjectName(u"publishAssets"_s);
    m_form->addRow(m_assets);

    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        showWhatApplies();
        emit changed();
    });
    connect(m_cellSize, &QSpinBox::valueChanged, this, &PublishOptions::changed);
    connect(m_caption, &QLineEdit::textChanged, this, &PublishOptions::changed);
    connect(m_assets, &QCheckBox::toggled, this, &PublishOptions::changed);
    connect(m_fragment, &QCheckBox::toggled, this, &PublishOptions::changed);
    showWhatApplies();
}

ExportFormat PublishOptions::format() const
{
    return m_formats[m_format->currentIndex()];
}

Options PublishOptions::options() const
{
    if (!format().takesOptions())
        return {};
    Options options{
        .cellSize = m_cellSize->value(), .isFragment = m_fragment->isChecked(), .hasAssets = m_assets->isChecked()};
    if (!m_caption->text().isEmpty())
        options.caption = m_caption->text();
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const PublishChoice::Alternative &alternative = chosenAlternative(i);
        options.board.insert(alternative.options);
        if (alternative.isTyped)
            options.board.insert(alternative.options.firstKey(), m_typedValues[i]->text().remove(u' '));
    }
    return options;
}

const PublishChoice::Alternative &PublishOptions::chosenAlternative(qsizetype choice) const
{
    return m_kind.choices[choice].alternatives[m_choices[choice]->currentIndex()];
}

void PublishOptions::showWhatApplies()
{
    const ExportFormat chosen = format();
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        m_form->setRowVisible(m_choices[i], chosen.takesOptions());
        m_form->setRowVisible(m_typedValues[i], chosen.takesOptions() && chosenAlternative(i).isTyped);
    }
    m_form->setRowVisible(m_cellSize, chosen.takesCellSize);
    m_form->setRowVisible(m_caption, chosen.isDrawn() || chosen.nature == ExportFormat::Nature::FigureNotation);
    m_form->setRowVisible(m_assets, chosen.needsAssets);
    m_form->setRowVisible(m_fragment, chosen.nature == ExportFormat::Nature::WebPage);
}

} // namespace stonecell
