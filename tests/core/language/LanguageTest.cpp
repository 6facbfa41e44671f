#include "core/go/Description.h"
#include "core/go/GameInfo.h"
#include "core/go/Notes.h"
#include "core/io/Files.h"
#include "core/page/Picture.h"
#include "tests/support/Reading.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace stonecell;
using test::Input;
using test::with;

namespace {

const QByteArray ko = "(;SZ[9]AB[cb][bc][cd]AW[db][cc][ec][dd];B[dc];W[gg];B[gf];W[cc];B[];W[dc])";
const QByteArray blinker = "x = 3, y = 1\n3o!\n";

QSet<QString> phrasesInSources()
{
    const QString literal = R"-("((?:[^"\\]|\\.)*)")-";
    const QRegularExpression call(R"(\b(?:m_)?say\(\s*((?:)" + literal + R"(\s*)+)\))");
    const QRegularExpression piece(literal);
    const QRegularExpression comment(R"(^\s*//.*)", QRegularExpression::MultilineOption);
    QSet<QString> phrases;
    for (const char *folder : {"../app", "../core"}) {
        for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = QString::fromUtf8(readFile(files.next()).value()).remove(comment);
            for (const QRegularExpressionMatch &match : call.globalMatch(source)) {
                QString phrase;
                for (const QRegularExpressionMatch &part : piece.globalMatch(match.captured(1)))
                    phrase += part.captured(1);
                phrases.insert(phrase.replace("\\\"", "\""));
            }
        }
    }
    return phrases;
}

QSet<QString> placeholdersOf(const QString &phrase)
{
    static const QRegularExpression placeholder(R"(%L?\d)");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(phrase))
        found.insert(match.captured());
    return found;
}

QString exported(const Input &input, const QString &format)
{
    Warnings warnings;
    return QString::fromUtf8(exportBoards({input.in(format)}, {}, warnings).value().join());
}

go::GameInfo infoOf(const QByteArray &record)
{
    return go::GameInfo::of(Input(record).go().games().first());
}

void addLanguages()
{
    QTest::addColumn<QString>("code");
    for (const QString &code : Language::codes()) {
        if (code != "en")
            QTest::newRow(qPrintable(code)) << code;
    }
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void eachLanguageHasANameOfItsOwn()
    {
        QStringList names;
        for (const char *code : {"en", "ja", "ko", "zh-Hans", "zh-Hant", "de", "fr", "es", "ru"}) {
            QCOMPARE(Language::of(code).code(), code);
            names.append(Language::of(code).name());
        }
        QCOMPARE(names.removeDuplicates(), 0);
        QVERIFY(Language::of("tlh") == Language());
    }

    void aLanguageHasExactlyThePhrasesOfTheSources_data() { addLanguages(); }

    void aLanguageHasExactlyThePhrasesOfTheSources()
    {
        QFETCH(QString, code);
        static const QSet<QString> used = phrasesInSources();
        const QJsonObject book = QJsonDocument::fromJson(readFile(":/languages/" + code + ".json").value()).object();
        const QStringList keys = book.keys();
        const QSet<QString> translated(keys.begin(), keys.end());
        for (const QString &phrase : keys) {
            QVERIFY2(book[phrase].isString(), qPrintable(phrase));
            QVERIFY2(placeholdersOf(book[phrase].toString()) == placeholdersOf(phrase.section('|', 0, 0)),
                     qPrintable(phrase));
        }
        QVERIFY2(translated.contains(used), qPrintable("lacks: " + (used - translated).values().join('\n')));
        QVERIFY2(used.contains(translated), qPrintable("not used: " + (translated - used).values().join('\n')));
    }

    void notesFollowEachLanguagesBooks()
    {
        const go::Diagram diagram = Input(ko).diagram();
        const auto notes = [&diagram](const char *code) {
            const Language say = Language::of(code);
            return go::notesOf(diagram, say).join(say.semicolon());
        };
        QCOMPARE(notes("en"), "4 at a; 5 passes; 6 at 1");
        QCOMPARE(notes("ja"), "4(a)、5パス、6(1)");
        QCOMPARE(notes("ko"), "4…a; 5 패스; 6…1");
        QCOMPARE(notes("zh-Hans"), "4=a；5停一手；6=1");
        QCOMPARE(notes("de"), "4 auf a; 5 passt; 6 auf 1");
    }

    void aBoardIsDescribedWithTheLanguagesPunctuation()
    {
        const go::Diagram diagram = Input("(;SZ[9]AB[aa][ba]TR[aa];W[cc];B[dd])").diagram();
        QCOMPARE(go::describe(diagram, Language::of("ja")),
                 "碁盤、9×9路。黒石：A9、B9。手順：白1 C7、黒2 D6。記号：A9の黒石に三角印。");
    }

    void descriptionsKeepNoEnglish_data() { addLanguages(); }

    void descriptionsKeepNoEnglish()
    {
        QFETCH(QString, code);
        static const QRegularExpression english(
            R"((?<!\p{Latin})(black|white|stones?|board|at|on the|rule|cells?|state|row|of|head|alive|glider)(?!\p{Latin}))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        QStringList texts{go::describe(Input("(;SZ[9]AB[aa]TR[aa]MA[bb]LB[cc:x]TW[dd]AR[aa:ee];W[ff])").diagram(),
                                       Language::of(code))};
        for (const char *pattern : {"x = 3, y = 3\nbo$2bo$3o!", "x = 3, y = 1, rule = B3/S23:T8+1,8\n3o!",
                                    "x = 4, y = 1, rule = WireWorld\nBA2C!", "x = 3, y = 1, rule = LifeHistory\nABC!"})
            texts.append(Input(pattern, with("language", code)).description());
        for (const char *board : {"(;SZ[9];B[aa])", "3o!", "XGID=-b----E-C---eE---c-e----B-:0:0:1:21:0:0:0:5:10"}) {
            const QString svg = exported(Input(board, with("language", code)), "svg");
            texts.append(svg.section("<desc", 1).section('>', 1).section('<', 0, 0));
        }
        for (const QString &text : std::as_const(texts))
            QVERIFY2(!text.isEmpty() && !english.match(text).hasMatch(), qPrintable(text));
    }

    void aGamesHeaderIsTranslated()
    {
        const go::GameInfo info = infoOf("(;PB[Kuro]BR[4d]PW[Shiro]KM[6.5]RE[W+2.5])");
        QCOMPARE(info.title(), "Kuro 4d (Black) against Shiro (White)");
        QCOMPARE(info.title(Language::of("ja")), "黒 Kuro 4d 対 白 Shiro");
        QCOMPARE(info.details(Language::of("ko")).join('|'), "덤 6집반|백 2집반승");
        QCOMPARE(infoOf("(;RE[B+0.5])").details(Language::of("ja")).join('|'), "黒半目勝ち");
        QCOMPARE(info.details(Language::of("es")).join('|'), "komi 6,5|Ganan Blancas por 2,5");
    }

    void aColourIsNoName()
    {
        QCOMPARE(infoOf("(;PB[Black]PW[white])").title(), "");
        QCOMPARE(infoOf("(;PB[黒]PW[白])").title(), "");
        QCOMPARE(infoOf("(;PB[Black]PW[Whitehead])").title(), "Black against Whitehead (White)");
    }

    void aPictureStatesItsLanguage()
    {
        const QString svg = exported(Input(blinker, with("language", "ru")), "svg");
        QVERIFY(svg.contains("xml:lang=\"ru\""));
        QVERIFY(!exported(Input(blinker), "svg").contains("xml:lang"));
    }

    void noLineOfAPictureStartsWithAStop()
    {
        Figure figure{.scene = {.grid = {0, 0, 5, 5}, .cellSize = 20}};
        for (int length = 8; length < 20; ++length) {
            figure.caption = QString(length, QChar(u'黒')) + "。白先で黒は死ぬ";
            QString joined;
            for (const TextLine &line : composePicture(figure).lines) {
                QVERIFY2(!line.text.startsWith("。") && line.text.size() <= 14, qPrintable(line.text));
                joined += line.text;
            }
            QCOMPARE(joined, figure.caption);
        }
    }

    void latexWarnsOnlyOfOtherScripts()
    {
        Input french(ko, with("language", "fr"));
        QVERIFY(french.as("psgo").contains("4 en a~; 5 passe~; 6 en 1"));
        QVERIFY(french.warnings.filter("xelatex").isEmpty());
        Input russian(ko, with("language", "ru"));
        QVERIFY(russian.as("psgo").contains("6 в 1"));
        QCOMPARE(russian.warnings.filter("xelatex").size(), 1);
    }

    void aRecordRemembersItsLanguage()
    {
        const QByteArray record = Input(ko, with("language", "zh-Hant")).as("sgf");
        QCOMPARE(go::BoardSettings::of(Input(record).go().games().first()).language, "zh-Hant");
        QCOMPARE(Input(record).as("sgf"), record);
        QVERIFY(!Input(record, with("language", "en")).as("sgf").contains("SCLANG"));
    }

    void aPatternRemembersItsLanguage()
    {
        for (const char *format : {"rle", "mc", "cells", "life105", "life106"}) {
            const QByteArray file = Input(blinker, with("language", "de")).as(format);
            QCOMPARE(Input(file).pattern().language, "de");
            QCOMPARE(Input(file).pattern().comments, QStringList());
            QVERIFY(Input(file).description().contains("Oszillator der Periode 2"));
            QVERIFY(Input(file, with("language", "en")).description().contains("Oscillator of period 2"));
        }
    }

    void anUnknownLanguageIsKeptAndReadsAsEnglish()
    {
        Input pattern("#CXSTONECELL Language=tlh\n" + blinker);
        QCOMPARE(pattern.description(), Input(blinker).description());
        QVERIFY(pattern.as("rle").contains("#CXSTONECELL Language=tlh\n"));
        Input record("(;SZ[9]SCLANG[../x];B[aa])");
        QVERIFY(record.description().startsWith("Go board"));
        QVERIFY(record.as("sgf").contains("SCLANG[../x]"));
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "LanguageTest.moc"
