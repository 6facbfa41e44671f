// Each folder of tests/cases holds inputs, a `command`, and in `expected` all that the command must print and write.

#include "tests/support/ProgramTest.h"

#include <QDirIterator>
#include <QTest>

using namespace stonecell;

namespace {

using Files = QMap<QString, QByteArray>;

Files filesIn(const QDir &folder)
{
    Files files;
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = entries.next();
        files.insert(folder.relativeFilePath(path), readFile(path).value());
    }
    return files;
}

bool renew(QDir folder, const Files &files)
{
    return folder.removeRecursively() && std::ranges::all_of(files.keys(), [&](const QString &name) {
               return QFileInfo(folder, name).dir().mkpath(".") && writeFile(folder.filePath(name), files[name]);
           });
}

} // namespace

class CasesTest : public test::ProgramTest
{
    Q_OBJECT

private slots:
    void givesWhatIsExpected_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &folder : QDir("cases").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(folder.fileName().toUtf8()) << folder.absoluteFilePath();
    }

    void givesWhatIsExpected()
    {
        QFETCH(QString, path);
        const QDir folder(path);
        const QStringList inputs = folder.entryList(QDir::Files);
        for (const QString &name : inputs)
            makeFile(name, readFile(folder.filePath(name)).value());
        const Outcome outcome = run(QString(contentOf("command")).trimmed().section("stonecell ", 1));

        Files made = filesIn(m_folder->path());
        made.insert({{"stdout", outcome.out},
                     {"stderr", outcome.err},
                     {"status", outcome.status == 0 ? QByteArray() : QByteArray::number(outcome.status) + '\n'}});
        made.removeIf([&inputs](Files::iterator file) { return inputs.contains(file.key()) || file->isEmpty(); });
        if (qEnvironmentVariableIsSet("STONECELL_RENEW"))
            QVERIFY(renew(folder.filePath("expected"), made));

        const Files expected = filesIn(folder.filePath("expected"));
        QVERIFY(!expected.isEmpty());
        QCOMPARE(made.keys(), expected.keys());
        for (const QString &name : made.keys())
            QCOMPARE(made[name].split('\n'), expected[name].split('\n'));
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "CasesTest.moc"
