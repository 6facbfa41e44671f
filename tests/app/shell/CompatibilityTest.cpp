// The files in data/saved are as users have them from a release. They are never changed: a later format adds its own.

#include "app/editor/Document.h"
#include "app/editor/Preferences.h"
#include "app/shell/Appearance.h"
#include "app/shell/Recovery.h"
#include "core/io/Files.h"
#include "tests/support/WindowTest.h"

#include <QComboBox>
#include <QDir>
#include <QSettings>
#include <QTest>

using namespace stonecell;

class CompatibilityTest : public test::WindowTest
{
    Q_OBJECT

    static QByteArray saved(const QString &name) { return readFile("data/saved/" + name).value(); }
    Document &document() const { return workspace().currentEditor()->document(); }

    void install(const QString &name, const QString &folder)
    {
        QVERIFY(QDir().mkpath(path(folder)));
        makeFile(folder + '/' + name, saved(name));
    }

private slots:
    void aDocumentOpensWholeAndSavesAsItWas_data()
    {
        QTest::addColumn<QString>("description");
        QTest::newRow("go.sgf") << "Black stones: B6, C5. White stones: C6. Moves: 1 white E3.";
        QTest::newRow("life.rle") << "Generation 12";
        QTest::newRow("life.mc") << "Generation 12";
        QTest::newRow("backgammon.xgid") << "Arrows for Black: bar to 22.";
    }

    void aDocumentOpensWholeAndSavesAsItWas()
    {
        QFETCH(QString, description);
        const QString name = QTest::currentDataTag();
        workspace().open(makeFile(name, saved(name)));
        QVERIFY(document().origin().warnings.isEmpty());
        QCOMPARE(document().themeName(), "book");
        const QString described = document().content()->descriptions({}, {})->join(' ');
        QVERIFY2(described.contains(description), qPrintable(described));
        QVERIFY(QFile::remove(path(name)));
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(name), saved(name));
    }

    void aThemeStillApplies()
    {
        install("theme.css", "config/stonecell/themes");
        QVERIFY(loadTheme("theme").value().sheet.warnings.isEmpty());
        workspace().open(makeFile("game.sgf", "(;SZ[1]SCTHEME[theme]AB[aa])"));
        const QImage board = find<QWidget>("board")->grab().toImage();
        QCOMPARE(board.pixelColor(board.rect().center()).name(), "#123456");
    }

    void aRecoveryFileIsOffered()
    {
        install("0001.recovery", "data/stonecell/recovery/earlier");
        willAnswer("Recover");
        window().recovery().offerAbandoned();
        QCOMPARE(document().origin().name, "Untitled");
        QVERIFY(document().content()->descriptions({}, {})->first().contains("Black stones: E5."));
    }

    void settingsAreRead()
    {
        const QSettings old("data/saved/settings.ini", QSettings::IniFormat);
        for (const QString &key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        restart();
        click("new-go");
        QCOMPARE(savedAppearance(), Appearance::Dark);
        QCOMPARE(recentFiles(), QStringList{"data/saved/go.sgf"});
        QVERIFY(find<QComboBox>("publishFormat")->isVisible());
        QCOMPARE(find<QComboBox>("publishFormat")->currentData(), "svg");
    }
};

QTEST_MAIN(CompatibilityTest)
#include "CompatibilityTest.moc"
