#include "app/editor/Clipboard.h"
#include "app/editor/Icons.h"
#include "app/editor/SceneView.h"
#include "app/shell/Appearance.h"
#include "core/io/Files.h"
#include "tests/support/WindowTest.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QImageReader>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QTest>

using namespace stonecell;

class ShellTest : public test::WindowTest
{
    Q_OBJECT

    QString title() const { return window().windowHandle()->title(); }
    void placeStone() { QTest::mouseClick(find<SceneView>("board"), Qt::LeftButton); }

    QUrl m_browsed;

public slots:
    void browse(const QUrl &url) { m_browsed = url; }

private slots:
    void theTitleShowsTheNameAndWhetherItIsModified()
    {
        willChooseFile(makeFile("game.sgf", "(;SZ[9])"));
        press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(title(), "game.sgf — Stonecell");
        placeStone();
        QCOMPARE(title(), "game.sgf* — Stonecell");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(title(), "game.sgf — Stonecell");
        QVERIFY(contentOf("game.sgf").contains("AB[ee]"));
    }

    void opensWhatIsDroppedOrPasted()
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(makeFile("a.txt", "3o!")), QUrl::fromLocalFile(path("a.txt"))});
        QDropEvent drop({10, 10}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 lacks the constructor that later ones want.
            QDragEnterEvent enter(QPoint(10, 10), Qt::CopyAction, &files, Qt::LeftButton, {});
        QT_WARNING_POP
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        QCOMPARE(workspace().count(), 1);
        QCOMPARE(workspace().currentEditor()->document().kind().name, "life");

        QGuiApplication::clipboard()->setText("(;SZ[9]AB[aa])");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 2);
        QCOMPARE(title(), "Pasted* — Stonecell");
        press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(title(), "a.txt — Stonecell");
    }

    void anErrorNamesFileLineAndCauseAndTouchesNothing()
    {
        click("new-go");
        placeStone();
        workspace().open(makeFile("bad.sgf", "(;SZ[9]\n;B[zz])"));
        QVERIFY(takeError().contains("bad.sgf:2:2: error: \"B[zz]\" is not on the 9×9 board"));
        QCOMPARE(workspace().count(), 1);
        QCOMPARE(title(), "Untitled* — Stonecell");
    }

    void closingAsksAboutUnsavedWork()
    {
        click("new-go");
        placeStone();
        press(Qt::Key_N, Qt::ControlModifier);
        placeStone();
        willAnswer("Discard");
        willAnswer("Cancel");
        QVERIFY(!window().close());
        QCOMPARE(workspace().count(), 2);

        willAnswer("Save");
        willChooseFile(path("kept"));
        willAnswer("Discard");
        QVERIFY(window().close());
        QVERIFY(contentOf("kept.sgf").contains("AB[jj]"));
    }

    void aFailedSaveKeepsTheWork()
    {
        QVERIFY(QDir().mkpath(path("gone")));
        workspace().open(makeFile("gone/game.sgf", "(;SZ[9])"));
        placeStone();
        QVERIFY(QDir(path("gone")).removeRecursively());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(takeError().contains("game.sgf: error: cannot be written"));
        QVERIFY(window().isWindowModified());
    }

    void warningsAreListedAndSavingOverTheirFileAsks()
    {
        const QByteArray original = "Notes of mine\n(;SZ[9])";
        workspace().open(makeFile("noted.sgf", original));
        QVERIFY(find<QListWidget>("warnings")->item(0)->text().startsWith("Line 1, column 1: text outside"));
        placeStone();
        willChooseFile(path("clean.sgf"));
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf("noted.sgf"), original);
        QVERIFY(contentOf("clean.sgf").startsWith("(;FF[4]") && !find<QListWidget>("warnings")->isVisible());
    }

    void aPostOpensEveryBlockAndIsNeverOverwritten()
    {
        const QByteArray post = "```\n(;SZ[9])\n```\nMy notes.\n```\n3o!\n```\n";
        workspace().open(makeFile("lesson.sgf", post));
        QCOMPARE(workspace().count(), 2);
        placeStone();
        willChooseFile(path("lesson.sgf"));
        willAnswer("Yes");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(takeError().contains("was not saved"));
        QCOMPARE(contentOf("lesson.sgf"), post);
    }

    void aVeryLargePictureIsCopied()
    {
        workspace().open(makeFile("wide.sgf", "(;SZ[9]SCTILESIZE[100])"));
        const int limit = QImageReader::allocationLimit();
        QImageReader::setAllocationLimit(1);
        copyAs(*workspace().currentEditor(), "png");
        QImageReader::setAllocationLimit(limit);
        QVERIFY(QImage::fromData(QGuiApplication::clipboard()->mimeData()->data("image/png")).width() > 900);
    }

    void aFileInAnotherFormatIsNotOverwritten()
    {
        const QByteArray original = "#Life 1.05\n#P 0 0\n***\n";
        workspace().open(makeFile("old.lif", original));
        willChooseFile(path("new"));
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf("old.lif"), original);
        QVERIFY(contentOf("new.rle").endsWith("3o!\n"));
    }

    void theWelcomePageReturnsWithRecentFiles()
    {
        workspace().open(makeFile("mine.rle", "3o!"));
        click("closeTab");
        QTRY_COMPARE(title(), "Stonecell");
        click("recentFile");
        QCOMPARE(title(), "mine.rle — Stonecell");
    }

    void publishCopiesAndPreviews()
    {
        click("joseki");
        press(Qt::Key_E, Qt::ControlModifier);
        click("publishFragment");
        click("publishCopy");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("<style>"));

        QDesktopServices::setUrlHandler("file", this, "browse");
        click("publishBrowser");
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(readFile(m_browsed.toLocalFile())->startsWith("<!DOCTYPE html>"));

        choose("publishFormat", "PNG");
        click("publishCopy");
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
    }

    void aDocumentRemembersItsTheme()
    {
        QVERIFY(QDir().mkpath(path("config/stonecell/themes")));
        makeFile("config/stonecell/themes/mine.css", "board { background: #123456 }");
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        auto *menu = find<QMenu>("themes");
        emit menu->aboutToShow();
        menu->actions().last()->trigger();
        press(Qt::Key_S, Qt::ControlModifier);
        press(Qt::Key_W, Qt::ControlModifier);
        click("recentFile");
        const QImage board = find<SceneView>("board")->grab().toImage();
        QCOMPARE(board.pixelColor(board.rect().center()).name(), "#123456");
    }

    void iconsFollowThePalette()
    {
        const auto lightness = [] { return icon("run").pixmap(24).toImage().pixelColor(11, 12).lightness(); };
        setAppearance(Appearance::Dark);
        QVERIFY(lightness() > 200);
        setAppearance(Appearance::Light);
        QVERIFY(lightness() < 50);
    }
};

QTEST_MAIN(ShellTest)
#include "ShellTest.moc"
