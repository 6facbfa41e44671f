#include "app/post/DiagramPanel.h"

#include "app/editor/Widgets.h"
#include "app/post/Arranging.h"
#include "app/post/Draft.h"
#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>

namespace stonecell::post {
namespace {

QWidget *makeHelp()
{
    QVBoxLayout *column = columnIn(
        nullptr,
        {makeHeading(Tr::tr("Diagrams")),
         makePlainLabel(Tr::tr("Insert one with the buttons on the left, or paste or drop any notation or file.\n\n"
                               "Click one on the page for its options, and double-click to edit it.")),
         makeHeading(Tr::tr("Writing"))});
    auto *signs = new QFormLayout;
    for (const auto &[typed, meaning] : {std::pair{Tr::tr("# Words"), Tr::tr("a chapter")},
                                         {Tr::tr("## Words"), Tr::tr("a section")},
                                         {Tr::tr("*words*"), Tr::tr("italic")},
                                         {Tr::tr("**words**"), Tr::tr("bold")},
                                         {Tr::tr("- words"), Tr::tr("a list")},
                                         {u"`go:black 1`"_s, Tr::tr("a stone")},
                                         {u"`go:triangle`"_s, Tr::tr("a mark")},
                                         {Tr::tr("[](#name)"), Tr::tr("Dia. 4")}}) {
        QLabel *sample = makePlainLabel(typed);
        sample->setWordWrap(false);
        sample->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        signs->addRow(sample, makePlainLabel(meaning));
    }
    column->addLayout(signs);
    return bareWidget(column);
}

} // namespace

DiagramPanel::DiagramPanel(PostDocument &document, QAction *edit)
    : m_document(document),
      m_help(makeHelp()),
      m_title(named(makeHeading({}), u"diagramTitle"_s)),
      m_fault(named(makePlainLabel(), u"diagramFault"_s)),
      m_fields(new QWidget),
      m_name(named(new QLineEdit, u"diagramName"_s)),
      m_place(makeComboBox(u"diagramPlace"_s)),
      m_isNumbered(makeCheckBox(u"diagramNumbered"_s, tr("Numbered")))
{
    m_options = makeOptionsPage(edit);
    columnIn(this, {m_help, m_options})->addStretch();
    showBlock(nullptr);

    connect(m_name, &QLineEdit::editingFinished, this, &DiagramPanel::takeName);
    connect(&document, &Document::settling, this, &DiagramPanel::takeName);
    connect(m_place, &QComboBox::activated, this, [this](int index) {
        GivenOptions options = m_given;
        options.insert(u"place"_s, m_place->currentData().toString());
        if (index == 0)
            options.remove(u"place"_s);
        apply(options);
    });
    connect(m_isNumbered, &QCheckBox::clicked, this, [this](bool isNumbered) {
        GivenOptions options = m_given;
        if (!isNumbered)
            options.insert(u"unnumbered"_s, {});
        else
            options.remove(u"unnumbered"_s);
        apply(options);
    });
}

QWidget *DiagramPanel::makeOptionsPage(QAction *edit)
{
    m_name->setPlaceholderText(tr("To refer to it by"));
    m_place->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_place->addItem(tr("On its own"), QString());
    m_place->addItem(tr("In a row with its neighbours"), u"row"_s);
    m_place->addItem(tr("Left of the text after it"), u"left"_s);
    m_place->addItem(tr("Right of the text after it"), u"right"_s);
    auto *rows = new QFormLayout;
    rows->setRowWrapPolicy(QFormLayout::WrapAllRows);
    rows->setVerticalSpacing(3);
    rows->addRow(tr("Name"), m_name);
    rows->addRow(tr("Place"), m_place);
    rows->addRow(m_isNumbered);
    columnIn(m_fields, {rows})->setContentsMargins({});

    m_title->setContentsMargins({});
    QHBoxLayout *top = rowIn(nullptr, {m_title, makeToolButton(edit, Qt::ToolButtonTextBesideIcon)}, m_title);
    return bareWidget(columnIn(nullptr, {top, m_fault, m_fields}));
}

PublishForm &DiagramPanel::formFor(const BoardKind &kind)
{
    PublishForm *&form = m_forms[&kind];
    if (!form) {
        form = new PublishForm(kind, PublishForm::Use::Block);
        m_fields->layout()->addWidget(form);
        for (QLineEdit *field : form->findChildren<QLineEdit *>())
            leaveUndoToDocument(field);
        connect(form, &PublishForm::changed, this, [this, own = form] {
            if (own == m_form)
                takeForm();
        });
    }
    return *form;
}

void DiagramPanel::showBlock(const DiagramBlock *block)
{
    m_help->setVisible(!block);
    m_options->setVisible(block);
    if (!block) {
        m_line = 0;
        m_form = nullptr;
        return;
    }
    m_title->setText(labelOf(*block));
    const bool isFaulty = block->options.isEmpty() && !block->words.isEmpty();
    // Its own edits come back here, and must not disturb the field in which the user is typing.
    if (m_line == block->line && m_tag == block->tag && m_given == block->options && isFaulty != m_fields->isEnabled())
        return;
    m_line = block->line;
    m_tag = block->tag;
    m_given = block->options;
    m_gestureField = nullptr;
    m_fields->setEnabled(!isFaulty);
    tell(isFaulty ? tr("The options after the fence have a mistake. Mend that in the text first.") : QString());
    m_name->setText(block->name());
    m_place->setCurrentIndex(m_place->findData(m_given.value(u"place"_s)));
    m_isNumbered->setChecked(!m_given.contains(u"unnumbered"_s));
    m_isNumbered->setEnabled(block->name().isEmpty());

    const auto hasTag = [this](const BoardKind *kind) { return kind->fenceTags.contains(m_tag); };
    m_form = &formFor(**std::ranges::find_if(boardKinds(), hasTag));
    for (PublishForm *form : std::as_const(m_forms))
        form->setVisible(form == m_form);
    m_form->showOptions(m_given);
    m_rows = m_form->options();
}

const DiagramBlock *DiagramPanel::currentBlock() const
{
    const int index = m_line > 0 ? diagramAt(m_document.parsed(), m_line) : -1;
    return index < 0 ? nullptr : &m_document.parsed().diagrams[index];
}

void DiagramPanel::tell(const QString &fault)
{
    m_fault->setText(fault);
    m_fault->setVisible(!fault.isEmpty());
}

void DiagramPanel::apply(const GivenOptions &options, int gesture)
{
    if (const DiagramBlock *block = currentBlock(); block && block->options == m_given) {
        m_given = options;
        m_document.edit(tr("Change options"), {editOfOptions(m_document.text(), *block, options)}, gesture);
    }
}

void DiagramPanel::takeForm()
{
    const GivenOptions options = m_form->withChanges(m_given, m_rows);
    const Result<void> form = checkForm(options, blockOptions());
    tell(form ? QString() : Diagnostic{QString(form.error().message).remove(u"--"_s)}.asSentence());
    if (!form)
        return;
    m_rows = m_form->options();
    if (std::exchange(m_gestureField, focusWidget()) != focusWidget() || qobject_cast<QComboBox *>(focusWidget()))
        m_gesture = m_document.newGesture();
    apply(options, m_gesture);
}

void DiagramPanel::takeName()
{
    const DiagramBlock *block = m_name->isModified() ? currentBlock() : nullptr;
    if (!block)
        return;
    const Result<QList<TextEdit>> edits =
        renamingOf(m_document, *block, m_name->text().simplified().replace(u' ', u'-'));
    tell(edits ? QString() : edits.error().asSentence());
    m_name->setModified(false);
    if (edits)
        m_document.edit(tr("Name diagram"), *edits);
}

} // namespace stonecell::post

#include "moc_DiagramPanel.cpp"
