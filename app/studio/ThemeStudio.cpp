#include "app/studio/ThemeStudio.h"

#include "app/editor/Actions.h"
#include "app/editor/Preferences.h"
#include "app/editor/ThemeLibrary.h"
#include "app/editor/Widgets.h"
#include "app/studio/RuleInspector.h"
#include "app/studio/SheetEditor.h"
#include "app/studio/ThemeGallery.h"

#include <QDesktopServices>
#include <QDir>
#include <QInputDialog>
#include <QSplitter>

namespace stonecell {
namespace {

enum Page { GalleryPage, SheetPage };

} // namespace

ThemeStudio::ThemeStudio()
    : m_inspect(
          makeAction(this, {u"inspect"_s,
                            Tr::tr("Inspect"),
                            u"inspect"_s,
                            {},
                            Tr::tr("Point at the board to see the rules that style it. A click keeps the element.")})),
      m_gallery(new ThemeGallery),
      m_sheet(new SheetEditor(
          makePushButton(u"duplicateToEdit"_s, Tr::tr("Duplicate to edit…"), this, [this] { duplicate(); }))),
      m_inspector(new RuleInspector)
{
    setObjectName(u"themeStudio"_s);
    setDocumentMode(true);
    addTab(makeGalleryPage(), Tr::tr("Gallery"));
    addTab(makeSheetPage(), Tr::tr("Style sheet"));
    m_inspect->setCheckable(true);
    setCornerWidget(makeToolButton(m_inspect, Qt::ToolButtonTextBesideIcon));

    connect(m_inspect, &QAction::toggled, this, &ThemeStudio::setInspecting);
    connect(&m_probe, &BoardProbe::pointed, m_inspector, &RuleInspector::setPath);
    connect(&m_probe, &BoardProbe::finished, this, [this] {
        m_inspect->setChecked(false);
        m_inspector->setFocus();
    });
    connect(m_inspector, &RuleInspector::ruleChosen, this,
            [this](const QString &file, int line) { m_sheet->goTo(file, {line, 1}); });
    connect(m_gallery, &ThemeGallery::chosen, this, &ThemeStudio::choose);
    connect(m_gallery, &QListWidget::doubleClicked, this, [this] { setCurrentIndex(SheetPage); });
}

QWidget *ThemeStudio::makeGalleryPage()
{
    const auto showFolder = [this] {
        if (!QDir().mkpath(userThemeFolder()) || !QDesktopServices::openUrl(QUrl::fromLocalFile(userThemeFolder())))
            showError(this, Tr::tr("The folder could not be shown."),
                      Tr::tr("Your themes are in %1").arg(userThemeFolder()));
    };
    auto *page = new QWidget;
    QLayout *buttons = rowOf({makePushButton(u"duplicateTheme"_s, Tr::tr("Duplicate…"), this, [this] { duplicate(); }),
                              makePushButton(u"themeFolder"_s, Tr::tr("Show my themes"), this, showFolder)});
    columnIn(page, {m_gallery, buttons}, m_gallery);
    return page;
}

QWidget *ThemeStudio::makeSheetPage()
{
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_sheet);
    splitter->addWidget(m_inspector);
    splitter->setSizes({550, 450});
    auto *page = new QWidget;
    columnIn(page, {splitter});
    return page;
}

void ThemeStudio::setEditor(Editor *editor)
{
    m_inspect->setChecked(false);
    m_inspector->setPath({});
    if (m_editor)
        m_editor->document().disconnect(this);
    m_editor = editor;
    setEnabled(editor);
    if (editor) // The board has connected before this, so it is up to date by the time it is asked.
        editor->document().follow(this, [this] { refresh(); });
}

void ThemeStudio::showEvent(QShowEvent *event)
{
    QTabWidget::showEvent(event);
    refresh();
}

void ThemeStudio::hideEvent(QHideEvent *)
{
    m_inspect->setChecked(false);
}

QString ThemeStudio::themeName() const
{
    return m_editor->document().shownThemeName();
}

void ThemeStudio::choose(const QString &name)
{
    if (m_editor && name != themeName())
        m_editor->document().setThemeName(themeToRemember(name));
}

void ThemeStudio::duplicate()
{
    const QString original = themePath(themeName()).isEmpty() ? defaultThemeName() : themeName();
    QString name = Tr::tr("my-%1").arg(original);
    for (int number = 2; themeNames().contains(name); ++number)
        name = Tr::tr("my-%1").arg(original) + u'-' + QString::number(number);
    name = QInputDialog::getText(this, Tr::tr("Duplicate theme"), Tr::tr("Name of the copy:"), QLineEdit::Normal, name)
               .trimmed();
    if (name.isEmpty())
        return;
    if (const Result<void> copied = ThemeLibrary::instance().duplicate(original, name); !copied) {
        showError(this, Tr::tr("The theme was not duplicated."), copied.error().asSentence());
        return;
    }
    choose(name);
    setCurrentIndex(SheetPage);
    m_sheet->goTo({}, {1, 1});
}

void ThemeStudio::setInspecting(bool isInspecting)
{
    m_probe.stop();
    if (!isInspecting || !m_editor)
        return;
    setCurrentIndex(SheetPage);
    m_probe.start(m_editor->board());
}

void ThemeStudio::refresh()
{
    if (!m_editor || !isVisible())
        return;
    if (m_inspector->hasPath())
        m_probe.pointAgain(m_editor->board());
    const Theme theme = m_editor->document().theme();
    if (std::exchange(m_shownSerial, theme.serial) == theme.serial)
        return;
    m_gallery->setCurrentTheme(themeName());
    m_inspector->setSheet(theme.sheet);
    m_sheet->setTheme(themeName());
}

} // namespace stonecell
