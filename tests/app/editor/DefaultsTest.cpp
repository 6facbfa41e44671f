#include "app/editor/PictureDrag.h"
#include "tests/support/WindowTest.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTest>

using namespace stonecell;

namespace {

bool isField(const QWidget *widget)
{
    if (qobject_cast<const QLineEdit *>(widget))
        return !widget->objectName().startsWith("qt_") && !widget->inherits("stonecell::go::LabelField");
    return qobject_cast<const QComboBox *>(widget) || qobject_cast<const QSpinBox *>(widget)
           || qobject_cast<const QPlainTextEdit *>(widget) || qobject_cast<const QSlider *>(widget);
}

/// Of its own, or of the row of a form that it shares with others.
bool hasLabel(QWidget *field, const QWidget &editor)
{
    for (const QLabel *label : editor.findChildren<QLabel *>()) {
        if (label->buddy() && label->buddy()->isAncestorOf(field) && !label->text().trimmed().isEmpty())
            return true;
    }
    for (const QFormLayout *form : editor.findChildren<QFormLayout *>()) {
        for (QLayout *row : form->findChildren<QLayout *>()) {
            if (row->indexOf(field) >= 0 && form->labelForField(row) && !field->accessibleName().isEmpty())
                return true;
        }
    }
    return false;
}

} // namespace

/// The preferences, the pictures that leave the window, and the labels of the editors.
class DefaultsTest : public test::WindowTest
{
    Q_OBJECT

    Document &document() const { return workspace().currentEditor()->document(); }
    static const QMimeData &clipboard() { return *QGuiApplication::clipboard()->mimeData(); }
    static QImage copiedPicture() { return QImage::fromData(clipboard().data("image/png")); }

    void prefer(const QString &theme, const QString &language, const QString &paper, int pictureSize)
    {
        find<QAction>("preferences")->trigger();
        find<QComboBox>("defaultTheme")->setCurrentText(theme);
        find<QComboBox>("defaultLanguage")->setCurrentText(language);
        find<QComboBox>("defaultPaper")->setCurrentText(paper);
        find<QSpinBox>("defaultPictureSize")->setValue(pictureSize);
        find<QDialog>("preferencesDialog")->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void preferencesReachOpenDocumentsAndTheNextRun()
    {
        const QString file = makeFile("game.sgf", "(;SZ[9];B[aa])");
        workspace().open(file);
        click("publish");
        prefer("book", "Deutsch", "Letter", 1200);
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(document().theme().name, "book");
            QCOMPARE(find<QComboBox>("publishPaper")->currentText(), "Letter");
            QCOMPARE(find<QComboBox>("publishLanguage")->currentText(), "Deutsch");
            press(Qt::Key_C, Qt::ControlModifier);
            QVERIFY(std::abs(copiedPicture().width() - 1200) < 10);
            QCOMPARE(copiedPicture().pixelColor(1100, 200), QColor(Qt::white));
            QVERIFY(clipboard().html().contains("Brett"));
            QVERIFY(!clipboard().text().contains("SC") && !document().isModified());
            restart();
            workspace().open(file);
        }
    }

    void aDocumentsOwnChoiceWinsEvenIfItIsTheUsualOne()
    {
        prefer("book", "Deutsch", "A4", 800);
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        auto *themes = find<QMenu>("themes");
        emit themes->aboutToShow();
        const QList<QAction *> actions = themes->actions();
        (*std::ranges::find(actions, "classic", &QAction::text))->trigger();
        click("publish");
        choose("publishLanguage", "English");
        QCOMPARE(document().theme().name, "classic");
        QCOMPARE(document().languageCode(), "en");
    }

    void copyGivesTextAndAPictureOfEveryKindOfBoard()
    {
        for (const char *sample : {"sample:joseki", "sample:glider-gun", "sample:blitz"}) {
            workspace().open(sample);
            press(Qt::Key_C, Qt::ControlModifier);
            QVERIFY2(clipboard().hasText() && clipboard().hasImage(), sample);
            QVERIFY2(copiedPicture().width() > 700 && copiedPicture().width() < 900, sample);
            QVERIFY(clipboard().html().contains(clipboard().data("image/png").toBase64()));
            click("copyPicture");
            QVERIFY(!clipboard().hasText() && clipboard().hasImage());
        }
    }

    void aLabelStaysTextInTheCopiedHtml()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]LB[aa:\"><b>])"));
        press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(clipboard().html().contains("&quot;&gt;&lt;b&gt;"));
    }

    void aDraggedFigureIsAFile()
    {
        workspace().open(makeFile("lesson.sgf", "(;SZ[9];B[aa];W[bb]FG[])"));
        const QString file = pictureFileOf(window(), document())->urls().first().toLocalFile();
        QVERIFY(file.endsWith("/lesson-1.png"));
        QVERIFY(QImage(file).text("Description").endsWith("Moves: 1 black A9."));
    }

    void everyFieldHasALabel()
    {
        QStringList unlabelled;
        for (const char *kind : {"new-go", "new-life", "new-backgammon"}) {
            click(kind);
            const Editor &editor = *workspace().currentEditor();
            for (QWidget *widget : editor.findChildren<QWidget *>()) {
                if (isField(widget) && widget->window() == &window() && !hasLabel(widget, editor))
                    unlabelled.append(QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName()));
            }
        }
        QCOMPARE(unlabelled, QStringList());
    }
};

QTEST_MAIN(DefaultsTest)
#include "DefaultsTest.moc"
