#include "app/studio/SheetEditor.h"

#include "app/editor/Icons.h"
#include "app/editor/ThemeLibrary.h"
#include "app/editor/Widgets.h"
#include "app/studio/SheetView.h"
#include "core/io/Files.h"

#include <QComboBox>
#include <QFileInfo>
#include <QListWidget>

namespace stonecell {
namespace {

/// As a text view gives it back.
Result<QString> readPlainText(const QString &path)
{
    return readSheetText(path).map([](const QString &text) { return QTextDocument(text).toPlainText(); });
}

} // namespace

SheetEditor::SheetEditor(QWidget *duplicateButton)
    : m_files(named(new QComboBox, u"sheetFiles"_s, Tr::tr("File"))),
      m_duplicateButton(duplicateButton),
      m_state(new QLabel),
      m_view(new SheetView),
      m_problemList(named(new QListWidget, u"sheetProblems"_s, Tr::tr("Mistakes")))
{
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_problemList->setWordWrap(true);
    m_problemList->setTextElideMode(Qt::ElideNone);
    m_problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problemList->setFixedHeight(3 * fontMetrics().lineSpacing() + 8);

    QHBoxLayout *top = rowOf({m_files, m_state});
    top->addWidget(duplicateButton);
    columnIn(this, {top, m_view, m_problemList}, m_view)->setContentsMargins({});

    connect(m_view, &QPlainTextEdit::textChanged, &m_saveTimer, qOverload<>(&QTimer::start));
    connect(m_files, &QComboBox::activated, this, [this] { open(m_files->currentData().toString()); });
    const auto goToProblem = [this](const QListWidgetItem *item) {
        const Diagnostic problem = m_problems[m_problemList->row(item)];
        goTo(problem.file, problem.location);
    };
    connect(m_problemList, &QListWidget::itemClicked, this, goToProblem);
    connect(m_problemList, &QListWidget::itemActivated, this, goToProblem);
    connect(&ThemeLibrary::instance(), &ThemeLibrary::themeChanged, this, &SheetEditor::refresh);
}

SheetEditor::~SheetEditor()
{
    ThemeLibrary::instance().disconnect(this);
    save();
}

void SheetEditor::setTheme(const QString &name)
{
    if (std::exchange(m_theme, name) != name)
        open(themePath(name).isEmpty() ? themePath(defaultThemeName()) : themePath(name));
}

void SheetEditor::goTo(const QString &path, Location location)
{
    if (!path.isEmpty())
        open(path);
    m_view->goTo(location);
}

void SheetEditor::open(const QString &path)
{
    if (path == m_path)
        return;
    const bool mayLeave =
        save()
        || askChoice(this, Tr::tr("Theme studio"),
                     Tr::tr("The changes to %1 could not be saved.").arg(quoted(QFileInfo(m_path).fileName())),
                     {Tr::tr("&Discard them")})
               == 0;
    if (mayLeave) {
        const Result<QString> text = readPlainText(path);
        m_path = path;
        m_savedText = text.value_or(QString());
        m_saveFailure.reset();
        m_view->showFile(path, m_savedText);
        const bool isEditable = text && !isBuiltIn(path);
        m_view->setTextInteractionFlags(isEditable ? Qt::TextEditorInteraction
                                                   : Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_state->setText(isEditable ? Tr::tr("Saved as you type") : Tr::tr("Read only"));
    }
    refresh();
}

void SheetEditor::refresh()
{
    if (m_path.isEmpty())
        return;
    takeOutsideChange();
    listFiles();
    listProblems();
}

/// What another program wrote replaces the text as an edit would, so Undo brings back what was typed here.
void SheetEditor::takeOutsideChange()
{
    if (const Result<QString> text = readPlainText(m_path); text && *text != m_savedText) {
        m_savedText = *text;
        m_view->replaceText(*text);
    }
}

bool SheetEditor::save()
{
    if (m_path.isEmpty() || m_view->isReadOnly())
        return true;
    takeOutsideChange();
    const QString text = m_view->toPlainText();
    if (text == m_savedText)
        return true;
    const Result<void> written = writeFile(m_path, text.toUtf8());
    m_saveFailure = written ? std::nullopt : std::optional(written.error());
    if (written)
        m_savedText = text;
    ThemeLibrary::instance().refresh();
    listProblems();
    return written.has_value();
}

void SheetEditor::listFiles()
{
    const QString own = themePath(m_theme);
    QStringList paths = QStringList{own} + ThemeLibrary::instance().theme(m_theme).sheetFiles + QStringList{m_path};
    paths.removeDuplicates();
    paths.removeAll(QString());
    m_files->clear();
    for (const QString &path : std::as_const(paths))
        m_files->addItem(QFileInfo(path).fileName(), path);
    m_files->setCurrentIndex(m_files->findData(m_path));
    m_files->setToolTip(isBuiltIn(m_path) ? Tr::tr("Built in") : u"<nobr>%1</nobr>"_s.arg(m_path.toHtmlEscaped()));
    m_duplicateButton->setVisible(isBuiltIn(own));
}

void SheetEditor::listProblems()
{
    ThemeLibrary &library = ThemeLibrary::instance();
    const std::optional<Diagnostic> mistake = m_saveFailure ? m_saveFailure : library.mistakeIn(m_theme);
    m_problems = mistake ? QList{*mistake} : library.theme(m_theme).sheet.warnings;
    m_problemList->clear();
    for (const Diagnostic &problem : std::as_const(m_problems)) {
        const bool isHere = problem.file.isEmpty() || problem.file == m_path;
        const QString place = isHere ? QString() : QFileInfo(problem.file).fileName() + u": "_s;
        m_problemList->addItem(new QListWidgetItem(icon(u"warning"_s), place + problem.asSentence()));
    }
    m_problemList->setVisible(!m_problems.isEmpty());
    m_view->setMistake(mistake && mistake->file == m_path ? mistake->location : Location());
}

} // namespace stonecell
