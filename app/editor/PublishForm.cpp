#include "app/editor/PublishForm.h"

#include "app/editor/BlockChoices.h"
#include "app/editor/Preferences.h"
#include "app/editor/ThemeLibrary.h"
#include "app/editor/Widgets.h"
#include "app/publish/PostContent.h"
#include "core/base/Limits.h"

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

PublishForm::PublishForm(const BoardKind &kind, Use use)
    : m_kind(kind),
      m_use(use),
      m_offered(use == Use::Block ? choicesOfBlock(kind) : kind.choices),
      m_form(new QFormLayout(this)),
      m_format(named(new QComboBox, u"publishFormat"_s)),
      m_theme(named(new QComboBox, u"publishTheme"_s)),
      m_darkTheme(named(new QComboBox, u"publishDarkTheme"_s)),
      m_language(named(new QComboBox, u"publishLanguage"_s)),
      m_cellSize(named(new CellSizeBox, u"publishCellSize"_s)),
      m_caption(named(new QLineEdit, u"publishCaption"_s)),
      m_paper(named(new QComboBox, u"publishPaper"_s)),
      m_perPage(named(new QSpinBox, u"publishPerPage"_s)),
      m_stoneSize(named(new QComboBox, u"publishStoneSize"_s)),
      m_fragment(named(new QCheckBox(tr("Fragment, to paste into a document")), u"publishFragment"_s)),
      m_assets(named(new QCheckBox(tr("Save a whole page, with its images")), u"publishAssets"_s))
{
    m_form->setContentsMargins({});
    m_format->setMaxVisibleItems(20);
    for (const Format *format : writableFormats(kind))
        m_format->addItem(format->title, format->name);
    m_form->addRow(tr("Format"), m_format);

    for (const PublishChoice &choice : m_offered) {
        QComboBox *box = m_choices.emplaceBack(named(new QComboBox, u"publishChoice"_s));
        for (const PublishChoice::Alternative &alternative : choice.alternatives)
            box->addItem(alternative.title);
        m_form->addRow(choice.label, box);
        QLineEdit *typed = m_typedValues.emplaceBack(named(new QLineEdit, {}, choice.label));
        m_form->addRow(u" "_s, typed);
        connect(typed, &QLineEdit::textEdited, this, &PublishForm::changed);
        connect(box, &QComboBox::currentIndexChanged, this, [this, typed, &choice](int index) {
            if (choice.alternatives[index].isTyped)
                typed->setText(choice.alternatives[index].options.first());
            showWhatApplies();
            emit changed();
        });
    }

    m_darkTheme->setToolTip(tr("The theme for readers who prefer dark colours"));
    listThemes();
    m_form->addRow(tr("Theme"), m_theme);
    m_form->addRow(tr("In dark mode"), m_darkTheme);
    connect(&ThemeLibrary::instance(), &ThemeLibrary::namesChanged, this, &PublishForm::listThemes);
    connect(&ThemeLibrary::instance(), &ThemeLibrary::themeChanged, this, &PublishForm::changed);
    addLanguageRow();
    m_cellSize->setRange(0, limits::cellPixels);
    m_cellSize->setSpecialValueText(tr("Automatic"));
    m_cellSize->setSuffix(tr(" px"));
    m_form->addRow(tr("Cell size"), m_cellSize);
    addPaperRows();
    m_caption->setPlaceholderText(tr("The document's own"));
    m_form->insertRow(use == Use::Block ? 0 : m_form->rowCount(), &kind == &postKind() ? tr("Title") : tr("Caption"),
                      m_caption);
    m_form->addRow(m_fragment);
    m_form->addRow(m_assets);

    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        showWhatApplies();
        emit changed();
    });
    for (const QComboBox *box : {m_theme, m_darkTheme, m_paper, m_stoneSize})
        connect(box, &QComboBox::currentIndexChanged, this, &PublishForm::changed);
    connect(m_cellSize, &QSpinBox::valueChanged, this, &PublishForm::changed);
    connect(m_perPage, &QSpinBox::valueChanged, this, &PublishForm::changed);
    connect(m_caption, &QLineEdit::textChanged, this, &PublishForm::changed);
    connect(m_assets, &QCheckBox::toggled, this, &PublishForm::changed);
    connect(m_fragment, &QCheckBox::toggled, this, &PublishForm::changed);
    if (use == Use::Print)
        chooseForPrint();
    if (use == Use::Block)
        prepareForBlock();
    else
        rememberChoices();
    showWhatApplies();
}

void PublishForm::listThemes()
{
    for (QComboBox *box : {m_theme, m_darkTheme}) {
        const QVariant chosen = box->currentData();
        box->clear();
        box->addItem(box == m_theme ? tr("The document's own") : tr("The same theme"));
        for (const QString &name : themeNames())
            box->addItem(name, name);
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
    }
}

void PublishForm::addLanguageRow()
{
    m_language->setToolTip(tr("The language of captions, notes, buttons and descriptions"));
    for (const QString &code : Language::codes())
        m_language->addItem(Language::of(code).name(), code);
    m_form->addRow(tr("Language"), m_language);
    showLanguage({});
    connect(m_language, &QComboBox::activated, this, [this] {
        if (const QString code = m_language->currentData().toString(); !code.isEmpty())
            emit languageChosen(languageToRemember(code));
        emit changed();
    });
}

void PublishForm::showLanguage(const QString &code)
{
    const int known = int(Language::codes().size());
    m_language->removeItem(known);
    const int index = m_language->findData(code.isEmpty() ? Defaults::current().language : code);
    if (index < 0)
        m_language->addItem(tr("English, for want of %1").arg(quoted(code.left(12))));
    m_language->setCurrentIndex(index < 0 ? known : index);
}

void PublishForm::addPaperRows()
{
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(int(Defaults::current().paper));
    m_perPage->setRange(0, 6);
    m_perPage->setSpecialValueText(tr("Automatic"));
    m_form->addRow(tr("Paper"), m_paper);
    m_form->addRow(tr("Per page"), m_perPage);
    m_perPage->setToolTip(tr("The most figures on a page"));
    m_stoneSize->addItem(tr("Fill the paper"));
    for (const int millimetres : {4, 5, 6, 7, 8, 10, 12, 15, 22})
        m_stoneSize->addItem(tr("%1 mm").arg(millimetres), millimetres);
    m_form->addRow(tr("Stone size"), m_stoneSize);
}

/// Which moves or area are meant is not among them: that belongs to one document.
void PublishForm::rememberChoices()
{
    remember(m_paper, u"paper"_s);
    if (m_use == Use::Print)
        return;
    const QString group = m_kind.name + u"/publish/"_s;
    remember(m_format, group + u"format"_s);
    remember(m_theme, group + u"theme"_s);
    remember(m_darkTheme, group + u"darkTheme"_s);
    remember(m_cellSize, group + u"cellSize"_s);
    remember(m_fragment, group + u"fragment"_s);
}

void PublishForm::chooseForPrint()
{
    chooseFormat(*findFormat(m_kind, u"pdf"_s));
    m_form->setRowVisible(m_format, false);
    m_theme->setCurrentIndex(m_theme->findData(u"book"_s));
    for (qsizetype i = 0; i < m_choices.size(); ++i)
        m_choices[i]->setCurrentIndex(m_offered[i].printDefault);
}

void PublishForm::prepareForBlock()
{
    m_form->setRowVisible(m_format, false);
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->setVerticalSpacing(3);
    setTabOrder(m_format, m_caption);
    for (QComboBox *box : findChildren<QComboBox *>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setFocusPolicy(Qt::TabFocus); // After a click, the keys are still the text's.
    }
    // The Publish panel has the same rows, and may be open too.
    for (QWidget *row : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        row->setObjectName(row->objectName().replace(u"publish"_s, u"block"_s));
    for (QLineEdit *typed : std::as_const(m_typedValues))
        m_form->labelForField(typed)->setFixedHeight(0);
}

void PublishForm::chooseFormat(const Format &format)
{
    m_format->setCurrentIndex(m_format->findData(format.name));
}

void PublishForm::showOptions(const GivenOptions &given)
{
    const QSignalBlocker quiet(this);
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        m_choices[i]->setCurrentIndex(nearestAlternative(m_offered[i], given));
        if (const PublishChoice::Alternative &shown = chosenAlternative(i); shown.isTyped)
            m_typedValues[i]->setText(given[shown.options.firstKey()]);
    }
    m_theme->setCurrentIndex(std::max(0, m_theme->findData(given[u"theme"_s])));
    m_darkTheme->setCurrentIndex(std::max(0, m_darkTheme->findData(given[u"dark-theme"_s])));
    m_cellSize->setValue(given[u"cell-size"_s].toInt());
    m_caption->setText(given[u"caption"_s]);
}

GivenOptions PublishForm::withChanges(GivenOptions shown, const GivenOptions &rowsBefore) const
{
    const GivenOptions rows = options();
    QStringList changed = rowsBefore.keys() + rows.keys();
    changed.removeIf([&](const QString &name) {
        return rows.contains(name) && rowsBefore.contains(name) && rows[name] == rowsBefore[name];
    });
    for (const QString &name : std::as_const(changed)) {
        for (const QString &rival : rivalsOf(name, m_offered))
            shown.remove(rival);
        shown.remove(name);
    }
    GivenOptions all = rows;
    all.insert(shown);
    return all;
}

const Format &PublishForm::format() const
{
    return *findFormat(m_kind, m_format->currentData().toString());
}

GivenOptions PublishForm::options() const
{
    GivenOptions given;
    const auto add = [&](QWidget *row, const QString &name, bool isChosen, const QString &value = {}) {
        if (isChosen && m_form->isRowVisible(row))
            given.insert(name, value);
    };
    add(m_theme, u"theme"_s, m_theme->currentIndex() > 0, m_theme->currentData().toString());
    add(m_darkTheme, u"dark-theme"_s, m_darkTheme->currentIndex() > 0, m_darkTheme->currentData().toString());
    add(m_language, u"language"_s, m_language->currentData().isValid(), m_language->currentData().toString());
    add(m_cellSize, u"cell-size"_s, m_cellSize->value() > 0, QString::number(m_cellSize->value()));
    add(m_caption, u"caption"_s, !m_caption->text().isEmpty(), m_caption->text());
    add(m_fragment, u"fragment"_s, m_fragment->isChecked());
    add(m_assets, u"assets"_s, m_assets->isChecked());
    add(m_paper, u"paper"_s, Paper(m_paper->currentIndex()) == Paper::Letter, u"letter"_s);
    add(m_perPage, u"per-page"_s, m_perPage->value() > 0, QString::number(m_perPage->value()));
    add(m_stoneSize, u"stone-size"_s, m_stoneSize->currentIndex() > 0, m_stoneSize->currentData().toString());
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const PublishChoice::Alternative &alternative = chosenAlternative(i);
        for (const auto &[name, value] : alternative.options.asKeyValueRange())
            add(m_choices[i], name, true, alternative.isTyped ? m_typedValues[i]->text().remove(u' ') : value);
    }
    return given;
}

const PublishChoice::Alternative &PublishForm::chosenAlternative(qsizetype choice) const
{
    return m_offered[choice].alternatives[m_choices[choice]->currentIndex()];
}

void PublishForm::showWhatApplies()
{
    const Format &chosen = format();
    // A format that holds a whole document is published as Save would write it.
    const bool showsPart = chosen.has(Ability::Description | Ability::Figures);
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const bool applies = m_offered[i].isOnlyForDrawing ? chosen.has(Ability::Drawing) : showsPart;
        m_form->setRowVisible(m_choices[i], applies);
        m_form->setRowVisible(m_typedValues[i], applies && chosenAlternative(i).isTyped);
    }
    const std::initializer_list<std::pair<QWidget *, QString>> rows{
        {m_theme, u"theme"_s},     {m_darkTheme, u"dark-theme"_s}, {m_cellSize, u"cell-size"_s},
        {m_caption, u"caption"_s}, {m_assets, u"assets"_s},        {m_fragment, u"fragment"_s},
        {m_paper, u"paper"_s},     {m_perPage, u"per-page"_s},     {m_language, u"language"_s}};
    const QList<Option> table = outputOptions() + inputOptions({});
    for (const auto &[row, name] : rows)
        m_form->setRowVisible(row, showsPart && chosen.has(std::ranges::find(table, name, &Option::name)->needs));
    m_form->setRowVisible(m_stoneSize, chosen.has(Ability::Paper)
                                           && std::ranges::count(m_kind.options, u"stone-size"_s, &Option::name) > 0);
    if (m_use == Use::Block) { // Those are for the whole post.
        m_form->setRowVisible(m_fragment, false);
        m_form->setRowVisible(m_language, false);
    }
}

} // namespace stonecell

#include "moc_PublishForm.cpp"
