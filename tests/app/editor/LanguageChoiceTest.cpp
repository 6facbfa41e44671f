#include "app/paint/Booklet.h"
#include "app/paint/ScenePainter.h"
#include "tests/support/Reading.h"
#include "tests/support/WindowTest.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTest>

using namespace stonecell;

class LanguageChoiceTest : public test::WindowTest
{
    Q_OBJECT

    QString chosen() const { return find<QComboBox>("publishLanguage")->currentText(); }

    static Page pageIn(const char *code)
    {
        const test::Input input("(;SZ[9]FG[257:直骨次];B[aa])", test::with("language", code));
        Warnings warnings;
        return layOutTogether({input.in("pdf")}, warnings).value();
    }

private slots:
    void theDocumentRemembersThePanelsChoice_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("stored");
        QTest::newRow("go") << "a.sgf" << QByteArray("(;SZ[9];B[aa])") << QByteArray("SCLANG[de]");
        QTest::newRow("life") << "a.rle" << QByteArray("x = 3, y = 1\n3o!\n")
                              << QByteArray("#CXSTONECELL Language=de\n");
        QTest::newRow("backgammon") << "a.xgid" << QByteArray("XGID=-b----E-C---eE---c-e----B-:0:0:1:21:0:0:0:5:10\n")
                                    << QByteArray("Language: de\n");
    }

    void theDocumentRemembersThePanelsChoice()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, stored);
        workspace().open(makeFile(name, content));
        click("publish");
        choose("publishFormat", "SVG");
        QCOMPARE(chosen(), "English");
        choose("publishLanguage", "Deutsch");
        QTRY_VERIFY(find<QPlainTextEdit>("publishText")->toPlainText().contains("xml:lang=\"de\""));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf(name).contains(stored));

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(chosen(), "English");
        QCOMPARE(workspace().currentEditor()->document().languageCode(), "");
    }

    void aCollectionHasOneLanguage()
    {
        workspace().open(makeFile("a.sgf", "(;SZ[9];B[aa])(;SZ[9]SCLANG[ko];B[bb])"));
        click("publish");
        QCOMPARE(chosen(), "한국어");
        choose("publishLanguage", "English");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!contentOf("a.sgf").contains("SCLANG"));
        workspace().currentEditor()->document().undoStack().setIndex(0);
        QCOMPARE(chosen(), "한국어");
    }

    void thePanelFollowsTheTabAndKeepsAnUnknownCode()
    {
        workspace().open(makeFile("a.sgf", "(;SZ[9]SCLANG[ko])"));
        click("publish");
        QCOMPARE(chosen(), "한국어");
        workspace().open(makeFile("b.sgf", "(;SZ[9]SCLANG[tlh])"));
        QCOMPARE(chosen(), "English, for want of \"tlh\"");
        QCOMPARE(workspace().currentEditor()->document().languageCode(), "tlh");
        workspace().setCurrentIndex(0);
        QCOMPARE(chosen(), "한국어");
        QVERIFY(!workspace().currentEditor()->document().isModified());
    }

    void printingStartsFromTheDocumentsLanguage()
    {
        workspace().open(makeFile("a.rle", "#CXSTONECELL Language=fr\nx = 3, y = 1\n3o!\n"));
        press(Qt::Key_P, Qt::ControlModifier);
        const auto *box = QApplication::activeModalWidget()->findChild<QComboBox *>("publishLanguage");
        QVERIFY(box->isVisible());
        QCOMPARE(box->currentText(), "Français");
        QApplication::activeModalWidget()->close();
    }

    void aPdfStatesItsLanguageAndItsOffsetsHold()
    {
        const QByteArray pdf = Booklet(pageIn("zh-Hant"), {}).pdf({}).value();
        QVERIFY(QString::fromLatin1(pdf).contains(QRegularExpression(R"(/Lang \(zh-Hant\) [^<>]*/Type /Catalog)")));
        const qsizetype table = pdf.sliced(pdf.lastIndexOf("startxref")).split('\n')[1].toLongLong();
        const QByteArrayList lines = pdf.sliced(table).split('\n');
        QCOMPARE(lines.first(), "xref");
        const int count = lines[1].split(' ')[1].toInt();
        QVERIFY(count > 5);
        for (int object = 1; object < count; ++object)
            QVERIFY(
                pdf.sliced(lines[2 + object].left(10).toLongLong()).startsWith(QByteArray::number(object) + " 0 obj"));
    }

    void hanCharactersTakeTheFormsOfTheirRegion()
    {
        if (!QFontDatabase::hasFamily("Noto Sans CJK JP"))
            QSKIP("fonts-noto-cjk is not installed");
        const auto picture = [](const char *code) {
            return renderPicture(picturesOf(pageIn("en")).first(), Language::of(code)).value();
        };
        QVERIFY(picture("ja") != picture("zh-Hans"));
        QVERIFY(picture("zh-Hant") != picture("zh-Hans"));
        QVERIFY(Booklet(pageIn("ja"), {}).pdf({})->contains("NotoSansCJKjp"));
        QVERIFY(Booklet(pageIn("zh-Hans"), {}).pdf({})->contains("NotoSansCJKsc"));
    }
};

QTEST_MAIN(LanguageChoiceTest)
#include "LanguageChoiceTest.moc"
