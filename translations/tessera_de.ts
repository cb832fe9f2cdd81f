<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>tessera</name>
    <message>
        <source>                 %1 holes of %2; largest deviation %3 mm</source>
        <translation>                 %1 von %2 Bohrungen; größte Abweichung %3 mm</translation>
    </message>
    <message>
        <source>    %1 as CCS: commands %2, parameters %3, whole %4, LCS %5; confidence AUC %6</source>
        <translation>    %1 als CCS: Befehle %2, Parameter %3, gesamt %4, LCS %5; Konfidenz-AUC %6</translation>
    </message>
    <message>
        <source> Check the key.</source>
        <translation> Prüfen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source> No key was sent: save one in the model settings, or set TESSERA_API_KEY.</source>
        <translation> Es wurde kein Schlüssel gesendet: Speichern Sie einen in den Modelleinstellungen oder setzen Sie TESSERA_API_KEY.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> Token</translation>
    </message>
    <message>
        <source>%1  (floor %2)</source>
        <translation>%1  (Untergrenze %2)</translation>
    </message>
    <message>
        <source>%1 (%2, port %3)</source>
        <translation>%1 (%2, Port %3)</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
    <message>
        <source>%1 (model-written; %2)</source>
        <translation>%1 (vom Modell verfasst; %2)</translation>
    </message>
    <message>
        <source>%1 It is left as it is: choose another name.</source>
        <translation>%1 Die Datei bleibt unverändert: Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 It would be replaced, so choose another name.</source>
        <translation>%1 Die Datei würde ersetzt; wählen Sie daher einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 Left out:
%2</source>
        <translation>%1 Ausgelassen:
%2</translation>
    </message>
    <message>
        <source>%1 across flats</source>
        <translation>SW %1</translation>
    </message>
    <message>
        <source>%1 adds no material.</source>
        <translation>%1 fügt kein Material hinzu.</translation>
    </message>
    <message>
        <source>%1 answered %2 for %3.</source>
        <translation>%1 antwortete für %3 mit %2.</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 antwortete mit %2: %3</translation>
    </message>
    <message>
        <source>%1 bodies   ·   %2</source>
        <translation>%1 Körper   ·   %2</translation>
    </message>
    <message>
        <source>%1 cannot be edited. %2</source>
        <translation>%1 ist nicht bearbeitbar. %2</translation>
    </message>
    <message>
        <source>%1 changed since</source>
        <translation>%1 seither geändert</translation>
    </message>
    <message>
        <source>%1 deep</source>
        <translation>%1 tief</translation>
    </message>
    <message>
        <source>%1 did not build</source>
        <translation>%1 ließ sich nicht erstellen</translation>
    </message>
    <message>
        <source>%1 did not give a vector for each text.</source>
        <translation>%1 hat nicht für jeden Text einen Vektor geliefert.</translation>
    </message>
    <message>
        <source>%1 does not fix the size of that shape.</source>
        <translation>%1 legt die Größe dieser Form nicht fest.</translation>
    </message>
    <message>
        <source>%1 does not state the size and the SHA-256 of %2, so it cannot be checked.</source>
        <translation>%1 gibt Größe und SHA-256 von %2 nicht an; die Datei lässt sich daher nicht prüfen.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 from face to face</source>
        <translation>%1 von Fläche zu Fläche</translation>
    </message>
    <message>
        <source>%1 has %2 parts: %3 in library.sqlite, %4 in training.jsonl, and %5 to review.</source>
        <translation>%1 hat %2 Teile: %3 in library.sqlite, %4 in training.jsonl und %5 zur Durchsicht.</translation>
    </message>
    <message>
        <source>%1 has a clearance hole of %2 mm.</source>
        <translation>%1 erhält eine Durchgangsbohrung von %2 mm.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened it. Replace it with your version?</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert. Durch Ihre Version ersetzen?</translation>
    </message>
    <message>
        <source>%1 has no reference. Name one after it.</source>
        <translation>%1 hat keine Referenz. Geben Sie dahinter eine an.</translation>
    </message>
    <message>
        <source>%1 has no such pitch.</source>
        <translation>%1 gibt es nicht mit dieser Steigung.</translation>
    </message>
    <message>
        <source>%1 holds a run on %2. Choose another folder.</source>
        <translation>%1 enthält einen Lauf mit %2. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds no annotations.</source>
        <translation>%1 enthält keine Annotationen.</translation>
    </message>
    <message>
        <source>%1 holds no annotations. Give it to “tessera annotate” first.</source>
        <translation>%1 enthält keine Annotationen. Führen Sie dafür zuerst „tessera annotate“ aus.</translation>
    </message>
    <message>
        <source>%1 holds no records.</source>
        <translation>%1 enthält keine Datensätze.</translation>
    </message>
    <message>
        <source>%1 holds no run.</source>
        <translation>%1 enthält keinen Lauf.</translation>
    </message>
    <message>
        <source>%1 holds only straight extrusions of sketches, and the loops of this solid do not make it up.</source>
        <translation>%1 kann nur gerade Extrusionen von Skizzen abbilden, und dieser Körper lässt sich nicht aus seinen Konturen zusammensetzen.</translation>
    </message>
    <message>
        <source>%1 holds only straight extrusions of sketches, and “%2” is none.</source>
        <translation>%1 kann nur gerade Extrusionen von Skizzen abbilden, und „%2“ ist keine.</translation>
    </message>
    <message>
        <source>%1 holds results that are not a benchmark&apos;s. Choose another folder.</source>
        <translation>%1 enthält Ergebnisse, die nicht aus einem Benchmark stammen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 holes of %2</source>
        <translation>%1 Bohrungen mit %2</translation>
    </message>
    <message>
        <source>%1 is %2, but runs from 0 to %3.</source>
        <translation>%1 ist %2; zulässig sind 0 bis %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or does not hold weights from “tessera train”.</source>
        <translation>%1 ist beschädigt oder enthält keine Gewichte aus „tessera train“.</translation>
    </message>
    <message>
        <source>%1 is drilled at its tap size, Ø%2, with no thread modelled.</source>
        <translation>%1 wird als Kernloch Ø%2 gebohrt; das Gewinde wird nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 is drilled to %2 mm for tapping. No thread is modelled.</source>
        <translation>%1 wird als Kernloch mit %2 mm gebohrt. Das Gewinde wird nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 is from a run with other data or options. Repeat those, or delete it.</source>
        <translation>%1 stammt aus einem Lauf mit anderen Daten oder Optionen. Verwenden Sie dieselben oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 is neither Text2CAD JSON (with “parts”) nor DeepCAD JSON (with “entities”).</source>
        <translation>%1 ist weder Text2CAD-JSON (mit „parts“) noch DeepCAD-JSON (mit „entities“).</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file.</source>
        <translation>%1 ist keine GGUF-Datei.</translation>
    </message>
    <message>
        <source>%1 is not a Tessera library.</source>
        <translation>%1 ist keine Tessera-Bibliothek.</translation>
    </message>
    <message>
        <source>%1 is not a Tessera library. Make one with “tessera library add”.</source>
        <translation>%1 ist keine Tessera-Bibliothek. Legen Sie mit „tessera library add“ eine an.</translation>
    </message>
    <message>
        <source>%1 is not a Tessera project.</source>
        <translation>%1 ist kein Tessera-Projekt.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 is not closed.</source>
        <translation>%1 ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist bereit</translation>
    </message>
    <message>
        <source>%1 is there already. Choose it by its whole name to replace it.</source>
        <translation>%1 ist bereits vorhanden. Wählen Sie die Datei mit ihrem vollständigen Namen, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 left out. The first is %2</source>
        <translation>%1 ausgelassen. Zuerst: %2</translation>
    </message>
    <message>
        <source>%1 loops</source>
        <translation>%1 Konturen</translation>
    </message>
    <message>
        <source>%1 met</source>
        <translation>%1 erfüllt</translation>
    </message>
    <message>
        <source>%1 mm does not fit on these edges.</source>
        <translation>%1 mm passen nicht auf diese Kanten.</translation>
    </message>
    <message>
        <source>%1 must be above zero, not %2.</source>
        <translation>%1 muss größer als null sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 no longer has the case “%2”.</source>
        <translation>%1 enthält den Fall „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 nicht geprüft</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 cases, %3 s</source>
        <translation>%1 von %2 Fällen, %3 s</translation>
    </message>
    <message>
        <source>%1 of %2 exemplars fit the model&apos;s context.</source>
        <translation>%1 von %2 Beispielen passen in den Kontext des Modells.</translation>
    </message>
    <message>
        <source>%1 of %2 parts, %3 s</source>
        <translation>%1 von %2 Teilen, %3 s</translation>
    </message>
    <message>
        <source>%1 of %2 results. Each is on the left of its reference.</source>
        <translation>%1 von %2 Ergebnissen. Jedes steht links von seiner Referenz.</translation>
    </message>
    <message>
        <source>%1 of %2. Leave this open, and work on meanwhile.</source>
        <translation>%1 von %2. Lassen Sie dieses Fenster offen; Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>%1 of its %2 faces are missing or elsewhere.</source>
        <translation>%1 von %2 Flächen fehlen oder liegen woanders.</translation>
    </message>
    <message>
        <source>%1 of the largest flat face</source>
        <translation>%1 der größten ebenen Fläche</translation>
    </message>
    <message>
        <source>%1 of the model&apos;s values are not in the text, so they lie on its grid of %2 mm.</source>
        <translation>%1 Werte des Modells stehen nicht im Text und liegen daher auf seinem Raster von %2 mm.</translation>
    </message>
    <message>
        <source>%1 of the picked face</source>
        <translation>%1 der gewählten Fläche</translation>
    </message>
    <message>
        <source>%1 parts wait for review. Open %2 in the window.</source>
        <translation>%1 Teile warten auf Durchsicht. Öffnen Sie %2 im Fenster.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which Tessera does not follow. Set the endpoint to that address.</source>
        <translation>%1 leitet auf eine andere Adresse um, der Tessera nicht folgt. Tragen Sie diese Adresse als Endpunkt ein.</translation>
    </message>
    <message>
        <source>%1 removes no material.</source>
        <translation>%1 entfernt kein Material.</translation>
    </message>
    <message>
        <source>%1 results have no answer or no reference. The first: %2</source>
        <translation>%1 Ergebnisse haben keine Antwort oder keine Referenz. Das erste: %2</translation>
    </message>
    <message>
        <source>%1 sent more than the size that it stated.</source>
        <translation>%1 hat mehr als die angegebene Größe gesendet.</translation>
    </message>
    <message>
        <source>%1 unmet</source>
        <translation>%1 nicht erfüllt</translation>
    </message>
    <message>
        <source>%1 was written by a newer Tessera.</source>
        <translation>%1 stammt aus einer neueren Tessera-Version.</translation>
    </message>
    <message>
        <source>%1 would be replaced. Choose another folder.</source>
        <translation>%1 würde ersetzt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 – Tessera</source>
        <translation>%1 – Tessera</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>zu %1 % sicher</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 cases; DST&apos;s VSR %3, IoU %4, CD %5, ECD %6; true-size IoU %7</source>
        <translation>%1: %2 Fälle; nach DST VSR %3, IoU %4, CD %5, ECD %6; IoU in wahrer Größe %7</translation>
    </message>
    <message>
        <source>%1: Another exemplar has this id.</source>
        <translation>%1: Ein anderes Beispiel hat diese ID.</translation>
    </message>
    <message>
        <source>&amp;About Tessera</source>
        <translation>Über &amp;Tessera</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Add This Part…</source>
        <translation>Dieses &amp;Teil hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Also the %1 equal ones</source>
        <translation>Auch die %1 &amp;gleichen</translation>
    </message>
    <message>
        <source>&amp;Also the equal one</source>
        <translation>Auch die &amp;gleiche</translation>
    </message>
    <message>
        <source>&amp;Ask the Model</source>
        <translation>Modell &amp;fragen</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Caption Loops with the Model</source>
        <translation>&amp;Konturen mit dem Modell beschriften</translation>
    </message>
    <message>
        <source>&amp;Compare with a Reference…</source>
        <translation>Mit &amp;Referenz vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>&amp;Draft with TCADGen</source>
        <translation>Mit &amp;TCADGen entwerfen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Endpoint</source>
        <translation>&amp;Endpunkt</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>R&amp;aster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Home View</source>
        <translation>S&amp;tartansicht</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Zoll</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Leave This Part Out</source>
        <translation>Dieses Teil &amp;auslassen</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>B&amp;ibliothek</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Local Model…</source>
        <translation>&amp;Lokales Modell…</translation>
    </message>
    <message>
        <source>&amp;Look Again</source>
        <translation>&amp;Erneut suchen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>&amp;Millimeter</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation>&amp;Modelleinstellungen…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Part</source>
        <translation>&amp;Teil</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Anbieter</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;Refine the Draft with the Model</source>
        <translation>Entwurf mit dem Modell &amp;verfeinern</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>Ab %1 &amp;fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>&amp;Schnitt</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>E&amp;inheiten</translation>
    </message>
    <message>
        <source>&amp;Unload the Local Model</source>
        <translation>Lokales Modell e&amp;ntladen</translation>
    </message>
    <message>
        <source>&amp;Use Another Library…</source>
        <translation>&amp;Andere Bibliothek verwenden…</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>Dieses Modell &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>, %1 deep</source>
        <translation>, %1 tief</translation>
    </message>
    <message>
        <source>, %1 high</source>
        <translation>, %1 hoch</translation>
    </message>
    <message>
        <source>, counterbore Ø%1 × %2</source>
        <translation>, Flachsenkung Ø%1 × %2</translation>
    </message>
    <message>
        <source>, countersink Ø%1</source>
        <translation>, Kegelsenkung Ø%1</translation>
    </message>
    <message>
        <source>, through</source>
        <translation>, durchgehend</translation>
    </message>
    <message>
        <source>--batch needs --out DIR.</source>
        <translation>--batch erfordert --out DIR.</translation>
    </message>
    <message>
        <source>--face chooses the face for a .dxf or .svg file.</source>
        <translation>--face wählt die Fläche für eine .dxf- oder .svg-Datei.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>3D view of the reference</source>
        <translation>3D-Ansicht der Referenz</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs %2 as %3.</source>
        <translation>&lt;%1&gt;: %2 muss %3 sein.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; takes no “%2”.</source>
        <translation>&lt;%1&gt; hat kein Argument „%2“.</translation>
    </message>
    <message>
        <source>A %1 bearing is %2 mm across and %3 mm wide.</source>
        <translation>Ein Lager %1 hat %2 mm Außendurchmesser und ist %3 mm breit.</translation>
    </message>
    <message>
        <source>A &amp;server that is running</source>
        <translation>Ein laufender &amp;Server</translation>
    </message>
    <message>
        <source>A circle&apos;s radius</source>
        <translation>Der Radius eines Kreises</translation>
    </message>
    <message>
        <source>A command follows &lt;EOS&gt;.</source>
        <translation>Auf &lt;EOS&gt; folgt ein Befehl.</translation>
    </message>
    <message>
        <source>A command sequence</source>
        <translation>Eine Befehlsfolge</translation>
    </message>
    <message>
        <source>A command sequence holds no ellipse.</source>
        <translation>Eine Befehlsfolge kann keine Ellipse abbilden.</translation>
    </message>
    <message>
        <source>A command sequence starts with &lt;SOL&gt;, and this starts with “%1”.</source>
        <translation>Eine Befehlsfolge beginnt mit &lt;SOL&gt;, diese aber mit „%1“.</translation>
    </message>
    <message>
        <source>A corner size of %1 mm does not fit on these sides.</source>
        <translation>Ein Eckenmaß von %1 mm passt nicht auf diese Seiten.</translation>
    </message>
    <message>
        <source>A counterbore or countersink must be wider than its hole.</source>
        <translation>Eine Flach- oder Kegelsenkung muss weiter sein als ihre Bohrung.</translation>
    </message>
    <message>
        <source>A description may have at most %1 features.</source>
        <translation>Eine Beschreibung darf höchstens %1 Features haben.</translation>
    </message>
    <message>
        <source>A description may have at most %1 words.</source>
        <translation>Eine Beschreibung darf höchstens %1 Wörter haben.</translation>
    </message>
    <message>
        <source>A face of its sketch has no loop.</source>
        <translation>Eine Fläche der Skizze hat keine Kontur.</translation>
    </message>
    <message>
        <source>A face of the solid could not be meshed.</source>
        <translation>Eine Fläche des Körpers ließ sich nicht vernetzen.</translation>
    </message>
    <message>
        <source>A face that lies within another is a hole in it.</source>
        <translation>Eine Fläche, die in einer anderen liegt, ist ein Loch darin.</translation>
    </message>
    <message>
        <source>A feature of those sizes does not fit on that side of the loop.</source>
        <translation>Ein Feature mit diesen Maßen passt nicht auf diese Seite der Kontur.</translation>
    </message>
    <message>
        <source>A floor is what two samplings of the reference itself score. Text2CAD&apos;s CD leaves failures out.</source>
        <translation>Die Untergrenze ist der Wert, den zwei Abtastungen der Referenz selbst erzielen. Die CD von Text2CAD lässt Fehlschläge aus.</translation>
    </message>
    <message>
        <source>A half circle on that side has a radius of %1 mm.</source>
        <translation>Ein Halbkreis auf dieser Seite hat einen Radius von %1 mm.</translation>
    </message>
    <message>
        <source>A hole is either tapped or has clearance.</source>
        <translation>Eine Bohrung ist entweder eine Gewinde- oder eine Durchgangsbohrung.</translation>
    </message>
    <message>
        <source>A key is not sent unencrypted beyond the local network. Use an https endpoint.</source>
        <translation>Außerhalb des lokalen Netzwerks wird kein Schlüssel unverschlüsselt gesendet. Verwenden Sie einen https-Endpunkt.</translation>
    </message>
    <message>
        <source>A list of “%1” is empty.</source>
        <translation>Eine Liste „%1“ ist leer.</translation>
    </message>
    <message>
        <source>A local model builds what the reader cannot. It needs no account, and your specifications stay on this computer.</source>
        <translation>Ein lokales Modell erstellt, was der Leser nicht kann. Es braucht kein Konto, und Ihre Beschreibungen bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>A loft needs two or more sections of one loop each.</source>
        <translation>Eine Ausformung braucht mindestens zwei Querschnitte mit je einer Kontur.</translation>
    </message>
    <message>
        <source>A long edge</source>
        <translation>An einer langen Kante</translation>
    </message>
    <message>
        <source>A long side</source>
        <translation>An einer langen Seite</translation>
    </message>
    <message>
        <source>A loop has details too small for FlexCAD&apos;s grid of 64 steps.</source>
        <translation>Eine Kontur hat zu kleine Details für das FlexCAD-Raster mit 64 Stufen.</translation>
    </message>
    <message>
        <source>A loop is one circle or ellipse, or a chain of lines and arcs.</source>
        <translation>Eine Kontur ist ein Kreis, eine Ellipse oder eine Kette aus Linien und Bögen.</translation>
    </message>
    <message>
        <source>A loop of its sketch is not closed.</source>
        <translation>Eine Kontur der Skizze ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>A model builds what the reader cannot. It gets the specification and its exemplars, or a sketch to redraw, only when you ask for it.</source>
        <translation>Ein Modell erstellt, was der Leser nicht kann. Es erhält die Beschreibung samt Beispielen oder eine neu zu zeichnende Skizze nur, wenn Sie es anfordern.</translation>
    </message>
    <message>
        <source>A model draws on a coarse grid, so it cannot keep to exact sizes or motions.</source>
        <translation>Ein Modell zeichnet auf einem groben Raster und kann daher keine exakten Maße oder Bewegungen einhalten.</translation>
    </message>
    <message>
        <source>A model drew this loop. It is sound, but only you can tell whether it looks like what you asked for.</source>
        <translation>Ein Modell hat diese Kontur gezeichnet. Sie ist gültig, aber ob sie wie gewünscht aussieht, können nur Sie beurteilen.</translation>
    </message>
    <message>
        <source>A model made the change “%1”, which has not been checked.</source>
        <translation>Ein Modell hat die Änderung „%1“ vorgenommen; sie wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>A model to &amp;download</source>
        <translation>Ein Modell zum &amp;Herunterladen</translation>
    </message>
    <message>
        <source>A name for this specification and its part in your library:</source>
        <translation>Name für diese Beschreibung und ihr Teil in Ihrer Bibliothek:</translation>
    </message>
    <message>
        <source>A new feature needs a flat face, and this one is curved.</source>
        <translation>Ein neues Feature braucht eine ebene Fläche, diese ist aber gekrümmt.</translation>
    </message>
    <message>
        <source>A new one each time it starts</source>
        <translation>Bei jedem Start ein neuer</translation>
    </message>
    <message>
        <source>A newer Tessera made the annotations in %1.</source>
        <translation>Die Annotationen in %1 stammen aus einer neueren Tessera-Version.</translation>
    </message>
    <message>
        <source>A newer Tessera made the run in %1.</source>
        <translation>Der Lauf in %1 stammt aus einer neueren Tessera-Version.</translation>
    </message>
    <message>
        <source>A newer Tessera wrote %1. Update Tessera to open it.</source>
        <translation>%1 stammt aus einer neueren Tessera-Version. Aktualisieren Sie Tessera, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>A newer Tessera wrote them.</source>
        <translation>Sie stammen aus einer neueren Tessera-Version.</translation>
    </message>
    <message>
        <source>A part that comes from a specification is measured against it here.</source>
        <translation>Ein Teil, das aus einer Beschreibung stammt, wird hier an ihr gemessen.</translation>
    </message>
    <message>
        <source>A path is made of lines and arcs.</source>
        <translation>Ein Pfad besteht aus Linien und Bögen.</translation>
    </message>
    <message>
        <source>A pattern has from 1 to %1 places, not %2.</source>
        <translation>Ein Muster hat 1 bis %1 Positionen, nicht %2.</translation>
    </message>
    <message>
        <source>A pattern may have at most %1 places.</source>
        <translation>Ein Muster darf höchstens %1 Positionen haben.</translation>
    </message>
    <message>
        <source>A pattern repeats this loop&apos;s feature, and its copies would change too.</source>
        <translation>Ein Muster wiederholt das Feature dieser Kontur; die Kopien würden sich mit ändern.</translation>
    </message>
    <message>
        <source>A recess %1 mm deep does not fit in a hole of %2 mm.</source>
        <translation>Eine %1 mm tiefe Senkung passt nicht in eine Bohrung von %2 mm.</translation>
    </message>
    <message>
        <source>A repair came to nothing: %1</source>
        <translation>Eine Reparatur blieb erfolglos: %1</translation>
    </message>
    <message>
        <source>A scale that equals the sketch&apos;s longer side only restates its size, and is not applied.</source>
        <translation>Ein Skalierungsfaktor, der der längeren Seite der Skizze entspricht, wiederholt nur deren Größe und wird nicht angewendet.</translation>
    </message>
    <message>
        <source>A script can only be the first feature.</source>
        <translation>Ein Skript kann nur das erste Feature sein.</translation>
    </message>
    <message>
        <source>A shape has from 3 to %1 sides, points or teeth, not %2.</source>
        <translation>Eine Form hat 3 bis %1 Seiten, Zacken oder Zähne, nicht %2.</translation>
    </message>
    <message>
        <source>A shape with no position has the corner of its box at the sketch&apos;s origin.</source>
        <translation>Eine Form ohne Position liegt mit der Ecke ihres Hüllrechtecks im Skizzenursprung.</translation>
    </message>
    <message>
        <source>A shape with no position is centred on the origin.</source>
        <translation>Eine Form ohne Position wird im Ursprung zentriert.</translation>
    </message>
    <message>
        <source>A shape with no position is centred on the part.</source>
        <translation>Eine Form ohne Position wird auf dem Teil zentriert.</translation>
    </message>
    <message>
        <source>A short edge</source>
        <translation>An einer kurzen Kante</translation>
    </message>
    <message>
        <source>A short side</source>
        <translation>An einer kurzen Seite</translation>
    </message>
    <message>
        <source>A size must be above zero, and “%1” is not.</source>
        <translation>Ein Maß muss größer als null sein; „%1“ ist es nicht.</translation>
    </message>
    <message>
        <source>A slot must be longer than it is wide.</source>
        <translation>Ein Langloch muss länger als breit sein.</translation>
    </message>
    <message>
        <source>A specification may have at most %1 characters.</source>
        <translation>Eine Beschreibung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A start of type %1 is not supported.</source>
        <translation>Ein Start vom Typ %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>A step that gives no depth takes it from its overall size.</source>
        <translation>Ein Schritt ohne Tiefenangabe übernimmt die Tiefe aus seinem Gesamtmaß.</translation>
    </message>
    <message>
        <source>A taper angle is not supported.</source>
        <translation>Ein Verjüngungswinkel wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>A turn about X, Y or Z is the first, second or third Euler angle.</source>
        <translation>Eine Drehung um X, Y oder Z ist der erste, zweite oder dritte Eulerwinkel.</translation>
    </message>
    <message>
        <source>A wall of %1 mm does not fit in this solid.</source>
        <translation>Eine Wand von %1 mm passt nicht in diesen Körper.</translation>
    </message>
    <message>
        <source>A “&lt;” is not closed.</source>
        <translation>Ein „&lt;“ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>About %1 from %2, to be kept in %3. %4</source>
        <translation>Etwa %1 von %2, Ablage in %3. %4</translation>
    </message>
    <message>
        <source>About Tessera</source>
        <translation>Über Tessera</translation>
    </message>
    <message>
        <source>Acetal</source>
        <translation>POM</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Acrylic</source>
        <translation>Acrylglas</translation>
    </message>
    <message>
        <source>Add Exemplars</source>
        <translation>Beispiele hinzufügen</translation>
    </message>
    <message>
        <source>Add This Part</source>
        <translation>Dieses Teil hinzufügen</translation>
    </message>
    <message>
        <source>Add a hole, a pocket or a boss to it</source>
        <translation>Bohrung, Tasche oder Aufsatz hinzufügen</translation>
    </message>
    <message>
        <source>Add from &amp;Files…</source>
        <translation>Aus &amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Added %1 exemplars.</source>
        <translation>%1 Beispiele hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1; %2 now holds %3 exemplars.</source>
        <translation>%1 hinzugefügt; %2 enthält jetzt %3 Beispiele.</translation>
    </message>
    <message>
        <source>Added “%1” to your library</source>
        <translation>„%1“ zu Ihrer Bibliothek hinzugefügt</translation>
    </message>
    <message>
        <source>Against the number of exemplars</source>
        <translation>Nach Anzahl der Beispiele</translation>
    </message>
    <message>
        <source>All edges</source>
        <translation>Alle Kanten</translation>
    </message>
    <message>
        <source>All engines</source>
        <translation>Alle Engines</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>Already downloaded to %1. %2</source>
        <translation>Bereits nach %1 heruntergeladen. %2</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>An arc over that side needs a radius of at least %1 mm.</source>
        <translation>Ein Bogen über dieser Seite braucht einen Radius von mindestens %1 mm.</translation>
    </message>
    <message>
        <source>An arc with only its ends and a radius goes the short way, anticlockwise.</source>
        <translation>Ein Bogen, der nur Endpunkte und Radius hat, nimmt den kurzen Weg gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>An arc with only its ends is tangent to its neighbours.</source>
        <translation>Ein Bogen, der nur Endpunkte hat, schließt tangential an seine Nachbarn an.</translation>
    </message>
    <message>
        <source>An arc&apos;s middle and end are swapped where only that joins it to the next curve.</source>
        <translation>Mitte und Ende eines Bogens werden vertauscht, wo er nur so an die nächste Kurve anschließt.</translation>
    </message>
    <message>
        <source>An arc&apos;s “centre” is taken as the middle of the arc itself.</source>
        <translation>Das „centre“ eines Bogens gilt als Mitte des Bogens selbst.</translation>
    </message>
    <message>
        <source>An edit of a script or a file has no program.</source>
        <translation>Zur Bearbeitung eines Skripts oder einer Datei gibt es kein Programm.</translation>
    </message>
    <message>
        <source>An ellipse&apos;s radius</source>
        <translation>Die Halbachse einer Ellipse</translation>
    </message>
    <message>
        <source>An endpoint may not hold a password or a query. Give a key in TESSERA_API_KEY instead.</source>
        <translation>Ein Endpunkt darf weder ein Passwort noch Abfrageparameter enthalten. Geben Sie stattdessen einen Schlüssel in TESSERA_API_KEY an.</translation>
    </message>
    <message>
        <source>An extent of type %1 is not supported.</source>
        <translation>Eine Ausdehnung vom Typ %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>An extrusion goes along its sketch&apos;s normal, not in this direction.</source>
        <translation>Eine Extrusion verläuft entlang der Normalen ihrer Skizze, nicht in dieser Richtung.</translation>
    </message>
    <message>
        <source>An extrusion is too thin or too small for FlexCAD&apos;s grid of 64 steps.</source>
        <translation>Eine Extrusion ist zu dünn oder zu klein für das FlexCAD-Raster mit 64 Stufen.</translation>
    </message>
    <message>
        <source>An imported file can only be the first feature.</source>
        <translation>Eine importierte Datei kann nur das erste Feature sein.</translation>
    </message>
    <message>
        <source>An imported file has no program.</source>
        <translation>Eine importierte Datei hat kein Programm.</translation>
    </message>
    <message>
        <source>An imported solid is missing.</source>
        <translation>Ein importierter Körper fehlt.</translation>
    </message>
    <message>
        <source>An instruction has at most %1 characters.</source>
        <translation>Eine Anweisung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>An offset of %1 mm leaves nothing of the loop&apos;s shape.</source>
        <translation>Bei einem Versatz von %1 mm bleibt von der Form der Kontur nichts übrig.</translation>
    </message>
    <message>
        <source>An outline cannot be removed.</source>
        <translation>Ein Umriss kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>An outline needs a flat face, and this one is curved.</source>
        <translation>Ein Umriss braucht eine ebene Fläche, diese ist aber gekrümmt.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Annotations (annotations.json)</source>
        <translation>Annotationen (annotations.json)</translation>
    </message>
    <message>
        <source>Another variant is shown.</source>
        <translation>Eine andere Variante wird angezeigt.</translation>
    </message>
    <message>
        <source>Another window is downloading this model.</source>
        <translation>Ein anderes Fenster lädt dieses Modell gerade herunter.</translation>
    </message>
    <message>
        <source>Ask the server</source>
        <translation>Server fragen</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Annahme: %1</translation>
    </message>
    <message>
        <source>At a typical density of %1 g/cm³</source>
        <translation>Bei einer typischen Dichte von %1 g/cm³</translation>
    </message>
    <message>
        <source>At true size, and by other protocols</source>
        <translation>In wahrer Größe und nach anderen Protokollen</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>BACK</source>
        <translation>HINTEN</translation>
    </message>
    <message>
        <source>BOTTOM</source>
        <translation>UNTEN</translation>
    </message>
    <message>
        <source>Benchmark on %1</source>
        <translation>Benchmark mit %1</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Beste zuerst</translation>
    </message>
    <message>
        <source>Between centres</source>
        <translation>Mittenabstand</translation>
    </message>
    <message>
        <source>Both the length and the width change by that much.</source>
        <translation>Länge und Breite ändern sich beide um diesen Betrag.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Hüllquader</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Building ran out of memory.</source>
        <translation>Beim Erstellen reichte der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>Building took longer than the time limit of %1 s and was stopped.</source>
        <translation>Das Erstellen hat das Zeitlimit von %1 s überschritten und wurde gestoppt.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Builds, but wrong</source>
        <translation>Erstellt, aber falsch</translation>
    </message>
    <message>
        <source>Built as specified</source>
        <translation>Wie beschrieben erstellt</translation>
    </message>
    <message>
        <source>Built by the model</source>
        <translation>Vom Modell erstellt</translation>
    </message>
    <message>
        <source>Built from the code</source>
        <translation>Aus dem Code erstellt</translation>
    </message>
    <message>
        <source>Built, but not all as specified</source>
        <translation>Erstellt, aber nicht alles wie beschrieben</translation>
    </message>
    <message>
        <source>By id</source>
        <translation>Nach ID</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>CCS cannot hold this part, which does not build on its grid of 256 steps. %1</source>
        <translation>CCS kann dieses Teil nicht abbilden, da es sich auf dem Raster mit 256 Stufen nicht erstellen lässt. %1</translation>
    </message>
    <message>
        <source>CCS cannot hold this part: its walls are too thin for the grid of 256 steps.</source>
        <translation>CCS kann dieses Teil nicht abbilden: Seine Wände sind zu dünn für das Raster mit 256 Stufen.</translation>
    </message>
    <message>
        <source>CCS cannot hold “%1”: %2.</source>
        <translation>CCS kann „%1“ nicht abbilden: %2.</translation>
    </message>
    <message>
        <source>CCS holds %1 commands, and this part needs %2.</source>
        <translation>CCS fasst %1 Befehle, dieses Teil braucht aber %2.</translation>
    </message>
    <message>
        <source>CCS holds %1 extrusions of one face each, and this part needs %2.</source>
        <translation>CCS fasst %1 Extrusionen mit je einer Fläche, dieses Teil braucht aber %2.</translation>
    </message>
    <message>
        <source>CCS holds no ellipse.</source>
        <translation>CCS kann keine Ellipse abbilden.</translation>
    </message>
    <message>
        <source>CD floor</source>
        <translation>CD-Untergrenze</translation>
    </message>
    <message>
        <source>CadQuery code</source>
        <translation>CadQuery-Code</translation>
    </message>
    <message>
        <source>CadQuery code, with its solid in “result”</source>
        <translation>CadQuery-Code, mit dem Körper in „result“</translation>
    </message>
    <message>
        <source>CadQuery did not start.</source>
        <translation>CadQuery wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>CadQuery stopped unexpectedly. Check that %1 can import cadquery.</source>
        <translation>CadQuery wurde unerwartet beendet. Prüfen Sie, ob %1 cadquery importieren kann.</translation>
    </message>
    <message>
        <source>Cannot add %1: a source is a .jsonl or .csv file, a program, or a folder.</source>
        <translation>%1 kann nicht hinzugefügt werden: Eine Quelle ist eine .jsonl- oder .csv-Datei, ein Programm oder ein Ordner.</translation>
    </message>
    <message>
        <source>Cannot download from %1: %2.</source>
        <translation>Download von %1 nicht möglich: %2.</translation>
    </message>
    <message>
        <source>Cannot make a folder for the script in %1.</source>
        <translation>In %1 kann kein Ordner für das Skript angelegt werden.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Cannot pack the 3MF file in %1.</source>
        <translation>Die 3MF-Datei kann in %1 nicht gepackt werden.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: Tessera reads .%2.</source>
        <translation>%1 kann nicht gelesen werden: Tessera liest .%2.</translation>
    </message>
    <message>
        <source>Cannot read the model %1: %2.</source>
        <translation>Das Modell %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot use the library %1: %2.</source>
        <translation>Die Bibliothek %1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>Cannot use the settings in %1. %2</source>
        <translation>Die Einstellungen in %1 sind nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: Tessera writes .%2.</source>
        <translation>%1 kann nicht geschrieben werden: Tessera schreibt .%2.</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Gusseisen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Change it: “make it 8 thick”</source>
        <translation>Ändern: „make it 8 thick“</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed by the model: %1</source>
        <translation>Vom Modell geändert: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Checking its SHA-256…</source>
        <translation>SHA-256 wird geprüft…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Checks: %1</source>
        <translation>Prüfungen: %1</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Click a corner, an edge or a face,
and then another.</source>
        <translation>Ecke, Kante oder Fläche anklicken,
dann eine weitere.</translation>
    </message>
    <message>
        <source>Click to open in 3D</source>
        <translation>Klicken, um es in 3D zu öffnen</translation>
    </message>
    <message>
        <source>Closing the loop gives no valid solid.</source>
        <translation>Das Schließen der Kontur ergibt keinen gültigen Körper.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Combining it with the solid gives no valid solid. Look for faces that only just touch.</source>
        <translation>Die Verknüpfung mit dem Körper ergibt keinen gültigen Körper. Suchen Sie nach Flächen, die sich nur gerade berühren.</translation>
    </message>
    <message>
        <source>Command %1 is &lt;%2&gt;, which cannot come %3.</source>
        <translation>Befehl %1 ist &lt;%2&gt; und darf nicht %3 stehen.</translation>
    </message>
    <message>
        <source>Command sequences</source>
        <translation>Befehlsfolgen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands ↑</source>
        <translation>Befehle ↑</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare with a Reference</source>
        <translation>Mit Referenz vergleichen</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run</source>
        <translation>Mit früherem Lauf vergleichen</translation>
    </message>
    <message>
        <source>Compare with an earlier run</source>
        <translation>Mit einem früheren Lauf vergleichen</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Con&amp;text</source>
        <translation>&amp;Kontext</translation>
    </message>
    <message>
        <source>Confidence AUC ↑</source>
        <translation>Konfidenz-AUC ↑</translation>
    </message>
    <message>
        <source>Connected, but the server does not list “%1”.</source>
        <translation>Verbunden, aber der Server führt „%1“ nicht auf.</translation>
    </message>
    <message>
        <source>Connected. %1 will be used with a context of %2 tokens.</source>
        <translation>Verbunden. %1 wird mit einem Kontext von %2 Token verwendet.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Coordinates are measured from the lower left corner.</source>
        <translation>Koordinaten werden von der linken unteren Ecke gemessen.</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Curves of type %1 are not supported.</source>
        <translation>Kurven vom Typ %1 werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>Curves with no depth of their own belong to the sketch before them.</source>
        <translation>Kurven ohne eigene Tiefe gehören zur vorangehenden Skizze.</translation>
    </message>
    <message>
        <source>DST&apos;s protocol</source>
        <translation>DST-Protokoll</translation>
    </message>
    <message>
        <source>DST, size-free:  IoU %1, CD %2 (floor %3), ECD %4 (floor %5)</source>
        <translation>DST, größenfrei: IoU %1, CD %2 (Untergrenze %3), ECD %4 (Untergrenze %5)</translation>
    </message>
    <message>
        <source>DST: IoU %1, CD %2, ECD %3</source>
        <translation>DST: IoU %1, CD %2, ECD %3</translation>
    </message>
    <message>
        <source>DeepCAD, unscaled: COV %1, MMD %2, JSD %3</source>
        <translation>DeepCAD, unskaliert: COV %1, MMD %2, JSD %3</translation>
    </message>
    <message>
        <source>Default: %1 tokens</source>
        <translation>Standard: %1 Token</translation>
    </message>
    <message>
        <source>Describe a part</source>
        <translation>Beschreiben Sie ein Teil</translation>
    </message>
    <message>
        <source>Describe a part with its sizes</source>
        <translation>Beschreiben Sie ein Teil mit seinen Maßen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Details of the part</source>
        <translation>Details des Teils</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Do&amp;wnload %1</source>
        <translation>%1 herunter&amp;laden</translation>
    </message>
    <message>
        <source>Doubtful commands: %1 of %2</source>
        <translation>Unsichere Befehle: %1 von %2</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Drafted by TCADGen</source>
        <translation>Von TCADGen entworfen</translation>
    </message>
    <message>
        <source>Drafted by TCADGen, refined by the model</source>
        <translation>Von TCADGen entworfen, vom Modell verfeinert</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Drop a file on the window to compare the part with it as you work.</source>
        <translation>Ziehen Sie eine Datei auf das Fenster, um das Teil während der Arbeit damit zu vergleichen.</translation>
    </message>
    <message>
        <source>E&amp;xemplars</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>ECD floor</source>
        <translation>ECD-Untergrenze</translation>
    </message>
    <message>
        <source>Each part takes the best of 96 poses after scaling, so size counts for nothing. A failure scores IoU 0, and the distances of one point at the origin. VSR is the share of programs that run without an error.</source>
        <translation>Jedes Teil nimmt nach dem Skalieren die beste von 96 Lagen ein; die Größe zählt also nicht. Ein Fehlschlag erhält IoU 0 und die Abstände eines einzelnen Punkts im Ursprung. VSR ist der Anteil der Programme, die fehlerfrei laufen.</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>Bearbeitet: %1</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Enter asks the model.</source>
        <translation>Die Eingabetaste fragt das Modell.</translation>
    </message>
    <message>
        <source>Every record failed. The first: %1</source>
        <translation>Alle Datensätze sind fehlgeschlagen. Der erste: %1</translation>
    </message>
    <message>
        <source>Exclude: never use this exemplar</source>
        <translation>Ausschließen: dieses Beispiel nie verwenden</translation>
    </message>
    <message>
        <source>Exemplars</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Exemplars (*.jsonl *.csv *.py)</source>
        <translation>Beispiele (*.jsonl *.csv *.py)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported %1. It is the last part that built, not the latest try.</source>
        <translation>%1 exportiert. Es ist das zuletzt erstellte Teil, nicht der jüngste Versuch.</translation>
    </message>
    <message>
        <source>Exported %1. Some of the specification is unmet.</source>
        <translation>%1 exportiert. Die Beschreibung ist nicht vollständig erfüllt.</translation>
    </message>
    <message>
        <source>Extra material</source>
        <translation>Überschüssiges Material</translation>
    </message>
    <message>
        <source>FRONT</source>
        <translation>VORNE</translation>
    </message>
    <message>
        <source>Face area</source>
        <translation>Flächeninhalt</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Be&amp;fehl suchen…</translation>
    </message>
    <message>
        <source>Flat face</source>
        <translation>Ebene Fläche</translation>
    </message>
    <message>
        <source>FlexCAD holds no ellipse.</source>
        <translation>FlexCAD kann keine Ellipse abbilden.</translation>
    </message>
    <message>
        <source>FlexCAD holds no sketch on a slanted plane.</source>
        <translation>FlexCAD kann keine Skizze auf einer schrägen Ebene abbilden.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>From nine views</source>
        <translation>Aus neun Ansichten</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>Vom Mittelpunkt</translation>
    </message>
    <message>
        <source>From the point cloud</source>
        <translation>Aus der Punktwolke</translation>
    </message>
    <message>
        <source>Fully closed</source>
        <translation>Ganz geschlossen</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation>GGUF-Modelle (*.gguf)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Generate asks the model.</source>
        <translation>„Erzeugen“ fragt das Modell.</translation>
    </message>
    <message>
        <source>Give a chamfer that is not at 45° by its two legs, such as 3 x 2.</source>
        <translation>Geben Sie eine Fase, die nicht 45° hat, über ihre beiden Schenkel an, etwa 3 x 2.</translation>
    </message>
    <message>
        <source>Give a source to learn from, or --generated.</source>
        <translation>Geben Sie eine Quelle zum Lernen oder --generated an.</translation>
    </message>
    <message>
        <source>Give either a file and its reference, or --batch and --out.</source>
        <translation>Geben Sie entweder eine Datei und ihre Referenz oder --batch und --out an.</translation>
    </message>
    <message>
        <source>Give either a file of cases or --merge.</source>
        <translation>Geben Sie entweder eine Datei mit Fällen oder --merge an.</translation>
    </message>
    <message>
        <source>Give either a file or --batch.</source>
        <translation>Geben Sie entweder eine Datei oder --batch an.</translation>
    </message>
    <message>
        <source>Give either a specification or --batch.</source>
        <translation>Geben Sie entweder eine Beschreibung oder --batch an.</translation>
    </message>
    <message>
        <source>Give just one size of the new side.</source>
        <translation>Geben Sie nur ein Maß der neuen Seite an.</translation>
    </message>
    <message>
        <source>Give the depth of the counterbore, or the screw that it is for.</source>
        <translation>Geben Sie die Tiefe der Flachsenkung oder die zugehörige Schraube an.</translation>
    </message>
    <message>
        <source>Give the diameter of the recess, or the screw that it is for.</source>
        <translation>Geben Sie den Durchmesser der Senkung oder die zugehörige Schraube an.</translation>
    </message>
    <message>
        <source>Give the unit of “%1”.</source>
        <translation>Geben Sie die Einheit von „%1“ an.</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Area</source>
        <translation>Zum &amp;nächsten Bereich</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Bohrungen</translation>
    </message>
    <message>
        <source>Instruction for the picked loop</source>
        <translation>Anweisung für die gewählte Kontur</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>IoU %1</source>
        <translation>IoU %1</translation>
    </message>
    <message>
        <source>Is “%1” open?</source>
        <translation>Ist „%1“ offen?</translation>
    </message>
    <message>
        <source>It already goes through all %1 mm.</source>
        <translation>Die Kontur geht bereits durch die gesamten %1 mm.</translation>
    </message>
    <message>
        <source>It cannot be edited. %1</source>
        <translation>Nicht bearbeitbar. %1</translation>
    </message>
    <message>
        <source>It cannot both go through and have a depth.</source>
        <translation>Die Kontur kann nicht zugleich durchgehen und eine Tiefe haben.</translation>
    </message>
    <message>
        <source>It cannot both have a stated size and just touch the old loop.</source>
        <translation>Die Kontur kann nicht zugleich ein vorgegebenes Maß haben und die bisherige Kontur gerade berühren.</translation>
    </message>
    <message>
        <source>It changes by %1%.</source>
        <translation>Das Maß ändert sich um %1 %.</translation>
    </message>
    <message>
        <source>It could not be measured with certainty.</source>
        <translation>Dies ließ sich nicht sicher messen.</translation>
    </message>
    <message>
        <source>It gives no valid solid. Does its outline cross itself?</source>
        <translation>Das ergibt keinen gültigen Körper. Schneidet sich der Umriss selbst?</translation>
    </message>
    <message>
        <source>It has fixed the size of the outline.</source>
        <translation>Die Bearbeitung hat die Größe des Umrisses festgelegt.</translation>
    </message>
    <message>
        <source>It has no specification. Put one in a .txt file of the same name, or in the script&apos;s docstring.</source>
        <translation>Die Beschreibung fehlt. Schreiben Sie eine in eine gleichnamige .txt-Datei oder in den Docstring des Skripts.</translation>
    </message>
    <message>
        <source>It holds no loop.</source>
        <translation>Die Antwort enthält keine Kontur.</translation>
    </message>
    <message>
        <source>It holds no solid, only open surfaces or curves.</source>
        <translation>Die Datei enthält keinen Körper, nur offene Flächen oder Kurven.</translation>
    </message>
    <message>
        <source>It is %1, which is not what was asked for.</source>
        <translation>Es ist %1 und damit nicht das Verlangte.</translation>
    </message>
    <message>
        <source>It is at the top.</source>
        <translation>Das Feature liegt oben.</translation>
    </message>
    <message>
        <source>It is mirrored from left to right.</source>
        <translation>Gespiegelt wird von links nach rechts.</translation>
    </message>
    <message>
        <source>It is not clear what should change.</source>
        <translation>Es ist unklar, was sich ändern soll.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” asks for here.</source>
        <translation>Es ist unklar, was „%1“ hier verlangt.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” measures.</source>
        <translation>Es ist unklar, was „%1“ bemaßt.</translation>
    </message>
    <message>
        <source>It is not clear where on the side it goes.</source>
        <translation>Es ist unklar, wo auf der Seite das Feature liegen soll.</translation>
    </message>
    <message>
        <source>It is not clear whether “%1” means the old size or the new.</source>
        <translation>Es ist unklar, ob „%1“ das alte oder das neue Maß meint.</translation>
    </message>
    <message>
        <source>It is not clear which side is meant.</source>
        <translation>Es ist unklar, welche Seite gemeint ist.</translation>
    </message>
    <message>
        <source>It is not clear which size of the shape “%1” is.</source>
        <translation>Es ist unklar, welches Maß der Form „%1“ ist.</translation>
    </message>
    <message>
        <source>It is not clear which way, or by how much.</source>
        <translation>Es ist unklar, in welche Richtung oder um wie viel.</translation>
    </message>
    <message>
        <source>It is only %1.</source>
        <translation>Es ist nur %1.</translation>
    </message>
    <message>
        <source>It is removed</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>It leaves no material.</source>
        <translation>Es bleibt kein Material übrig.</translation>
    </message>
    <message>
        <source>It overhangs the face that it stands on.</source>
        <translation>Das Feature ragt über die Fläche hinaus, auf der es steht.</translation>
    </message>
    <message>
        <source>It stays where it is. A model made for code does best.</source>
        <translation>Die Datei bleibt, wo sie ist. Am besten eignet sich ein Modell für Code.</translation>
    </message>
    <message>
        <source>It suits a computer with %1 GB of memory. Its licence is %2.</source>
        <translation>Geeignet für einen Computer mit %1 GB Arbeitsspeicher. Lizenz: %2.</translation>
    </message>
    <message>
        <source>It turns anticlockwise.</source>
        <translation>Gedreht wird gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>It would break through the far side. Say “through” if that is meant.</source>
        <translation>Die Kontur würde die Gegenseite durchbrechen. Schreiben Sie „through“, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>It would bury a hole inside the material.</source>
        <translation>Eine Bohrung würde im Material eingeschlossen.</translation>
    </message>
    <message>
        <source>It would leave a piece of the body hanging in the air.</source>
        <translation>Ein Stück des Körpers würde frei in der Luft hängen.</translation>
    </message>
    <message>
        <source>It would leave a piece of the part hanging in the air.</source>
        <translation>Ein Stück des Teils würde frei in der Luft hängen.</translation>
    </message>
    <message>
        <source>It would no longer come out of the far side.</source>
        <translation>Die Kontur würde nicht mehr auf der Gegenseite austreten.</translation>
    </message>
    <message>
        <source>It would spoil %1 (%2, %3).</source>
        <translation>Das würde %1 (%2, %3) beschädigen.</translation>
    </message>
    <message>
        <source>Its changes were turned down</source>
        <translation>Seine Änderungen wurden verworfen</translation>
    </message>
    <message>
        <source>Its current step is not in its history.</source>
        <translation>Der aktuelle Schritt ist nicht im Verlauf enthalten.</translation>
    </message>
    <message>
        <source>Its floor is not flat.</source>
        <translation>Der Boden ist nicht eben.</translation>
    </message>
    <message>
        <source>Its loop is no longer there.</source>
        <translation>Die zugehörige Kontur ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Its open sizes are chosen to suit the loop.</source>
        <translation>Die nicht angegebenen Maße werden passend zur Kontur gewählt.</translation>
    </message>
    <message>
        <source>Its outline is a free-form curve.</source>
        <translation>Der Umriss ist eine Freiformkurve.</translation>
    </message>
    <message>
        <source>Its prompt waits for a batch reply.</source>
        <translation>Der Prompt wartet auf eine Batch-Antwort.</translation>
    </message>
    <message>
        <source>Its rim is chamfered.</source>
        <translation>Der Rand ist angefast.</translation>
    </message>
    <message>
        <source>Its rim is rounded, or its walls run on into other faces.</source>
        <translation>Der Rand ist verrundet, oder die Wände gehen in andere Flächen über.</translation>
    </message>
    <message>
        <source>Its sections give no valid solid.</source>
        <translation>Die Querschnitte ergeben keinen gültigen Körper.</translation>
    </message>
    <message>
        <source>Its sketch is empty.</source>
        <translation>Die Skizze ist leer.</translation>
    </message>
    <message>
        <source>Its solid is not valid: it has no volume, or faces that cross or do not meet.</source>
        <translation>Der Körper ist ungültig: Er hat kein Volumen, oder Flächen durchdringen sich oder schließen nicht aneinander an.</translation>
    </message>
    <message>
        <source>Its specification is empty.</source>
        <translation>Die zugehörige Beschreibung ist leer.</translation>
    </message>
    <message>
        <source>Its words are in doubt.</source>
        <translation>Der Wortlaut ist nicht eindeutig.</translation>
    </message>
    <message>
        <source>Kept in the system keychain; or set TESSERA_API_KEY</source>
        <translation>Ablage im Schlüsselbund; oder TESSERA_API_KEY setzen</translation>
    </message>
    <message>
        <source>LCS ratio ↑</source>
        <translation>LCS-Anteil ↑</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>LINKS</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Largest CD</source>
        <translation>Größte CD</translation>
    </message>
    <message>
        <source>Largest deviation</source>
        <translation>Größte Abweichung</translation>
    </message>
    <message>
        <source>Largest fall</source>
        <translation>Größter Rückgang</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lengthwise</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Line %1 has the same id as line %2.</source>
        <translation>Zeile %1 hat dieselbe ID wie Zeile %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is no batch reply: it needs “custom_id” and “response”.</source>
        <translation>Zeile %1 von %2 ist keine Batch-Antwort: „custom_id“ und „response“ sind erforderlich.</translation>
    </message>
    <message>
        <source>Line %1 of %2 repeats the id “%3”.</source>
        <translation>Zeile %1 von %2 wiederholt die ID „%3“.</translation>
    </message>
    <message>
        <source>Line %1 of %2: %3</source>
        <translation>Zeile %1 von %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>Local Model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>Local model, run by Tessera</source>
        <translation>Lokales Modell, von Tessera ausgeführt</translation>
    </message>
    <message>
        <source>Looking for Ollama and llama.cpp…</source>
        <translation>Suche nach Ollama und llama.cpp…</translation>
    </message>
    <message>
        <source>M%1 is not in Tessera&apos;s tables of threads.</source>
        <translation>M%1 steht nicht in den Gewindetabellen von Tessera.</translation>
    </message>
    <message>
        <source>Mass: %1 g</source>
        <translation>Masse: %1 g</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>Fehlendes Material</translation>
    </message>
    <message>
        <source>Model Settings</source>
        <translation>Modelleinstellungen</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Modelleinstellungen</translation>
    </message>
    <message>
        <source>Mouse St&amp;yle</source>
        <translation>Mausbele&amp;gung</translation>
    </message>
    <message>
        <source>Name the folder that the agent may use: tessera mcp FOLDER.</source>
        <translation>Geben Sie den Ordner an, den der Agent verwenden darf: tessera mcp FOLDER.</translation>
    </message>
    <message>
        <source>Name the model. Test Connection lists those that the server has.</source>
        <translation>Geben Sie das Modell an. „Verbindung testen“ listet die Modelle des Servers auf.</translation>
    </message>
    <message>
        <source>Next variant (Down)</source>
        <translation>Nächste Variante (Pfeil ab)</translation>
    </message>
    <message>
        <source>No Ollama or llama.cpp server with a model was found.</source>
        <translation>Es wurde kein Ollama- oder llama.cpp-Server mit einem Modell gefunden.</translation>
    </message>
    <message>
        <source>No exemplar shares a phrase with this text.</source>
        <translation>Kein Beispiel hat eine Wortfolge mit diesem Text gemeinsam.</translation>
    </message>
    <message>
        <source>No face has that radius.</source>
        <translation>Keine Fläche hat diesen Radius.</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>No header row has a column “%1”.</source>
        <translation>Keine Kopfzeile hat eine Spalte „%1“.</translation>
    </message>
    <message>
        <source>No loop is picked.</source>
        <translation>Es ist keine Kontur gewählt.</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Kein Werkstoff</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in the window&apos;s model settings, or give --endpoint and --model.</source>
        <translation>Es ist kein Modell eingerichtet. Wählen Sie eines in den Modelleinstellungen des Fensters oder geben Sie --endpoint und --model an.</translation>
    </message>
    <message>
        <source>No place that way is at that distance.</source>
        <translation>In dieser Richtung hat keine Position diesen Abstand.</translation>
    </message>
    <message>
        <source>No preview for this text yet</source>
        <translation>Noch keine Vorschau für diesen Text</translation>
    </message>
    <message>
        <source>No record can be learnt from. %1</source>
        <translation>Kein Datensatz eignet sich zum Lernen. %1</translation>
    </message>
    <message>
        <source>No record gives a conversation. %1</source>
        <translation>Kein Datensatz ergibt einen Dialog. %1</translation>
    </message>
    <message>
        <source>No record of %1 has a “%2”.</source>
        <translation>Kein Datensatz in %1 hat das Feld „%2“.</translation>
    </message>
    <message>
        <source>No reference</source>
        <translation>Keine Referenz</translation>
    </message>
    <message>
        <source>No such notch has that width, depth and angle.</source>
        <translation>Keine solche Kerbe hat diese Breite, diese Tiefe und diesen Winkel.</translation>
    </message>
    <message>
        <source>No such shape faces that way with these sizes: %1.</source>
        <translation>Keine solche Form zeigt mit diesen Maßen in diese Richtung: %1.</translation>
    </message>
    <message>
        <source>No such shape has these sizes: %1.</source>
        <translation>Keine solche Form hat diese Maße: %1.</translation>
    </message>
    <message>
        <source>No vision model is set up. Tick “takes pictures” in the model settings, or give --vision.</source>
        <translation>Es ist kein Modell mit Bildverständnis eingerichtet. Aktivieren Sie „Das Modell verarbeitet Bilder“ in den Modelleinstellungen oder geben Sie --vision an.</translation>
    </message>
    <message>
        <source>None of the model&apos;s %1 answers passed the checks. The last: %2</source>
        <translation>Keine der %1 Antworten des Modells hat die Prüfungen bestanden. Die letzte: %2</translation>
    </message>
    <message>
        <source>None: work offline</source>
        <translation>Keiner: offline arbeiten</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Not editable: %1</source>
        <translation>Nicht bearbeitbar: %1</translation>
    </message>
    <message>
        <source>Not understood: “%1”</source>
        <translation>Nicht verstanden: „%1“</translation>
    </message>
    <message>
        <source>Not understood: “%1”.</source>
        <translation>Nicht verstanden: „%1“.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Nothing on the solid measures %1 mm.</source>
        <translation>Nichts am Körper misst %1 mm.</translation>
    </message>
    <message>
        <source>Nothing waits for review</source>
        <translation>Nichts wartet auf Durchsicht</translation>
    </message>
    <message>
        <source>Numbers without a unit are centimetres.</source>
        <translation>Zahlen ohne Einheit gelten als Zentimeter.</translation>
    </message>
    <message>
        <source>Numbers without a unit are inches.</source>
        <translation>Zahlen ohne Einheit gelten als Zoll.</translation>
    </message>
    <message>
        <source>Numbers without a unit are millimetres.</source>
        <translation>Zahlen ohne Einheit gelten als Millimeter.</translation>
    </message>
    <message>
        <source>Nylon</source>
        <translation>Polyamid</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>One loop cannot be a whole ring, so it is a sector of one.</source>
        <translation>Eine einzelne Kontur kann kein ganzer Ring sein und wird daher ein Ringsektor.</translation>
    </message>
    <message>
        <source>Only a hole can be counterbored or countersunk.</source>
        <translation>Nur eine Bohrung kann eine Flach- oder Kegelsenkung erhalten.</translation>
    </message>
    <message>
        <source>Only a hole or a pocket can go through.</source>
        <translation>Nur eine Bohrung oder eine Tasche kann durchgehend sein.</translation>
    </message>
    <message>
        <source>Only a rectangle has two ends to round.</source>
        <translation>Nur ein Rechteck hat zwei Enden zum Abrunden.</translation>
    </message>
    <message>
        <source>Only one of them finds an opening along %1.</source>
        <translation>Nur eine von beiden findet eine Öffnung entlang %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;Benchmark Run…</source>
        <translation>Benchmark-&amp;Lauf öffnen…</translation>
    </message>
    <message>
        <source>Open a Benchmark Run</source>
        <translation>Benchmark-Lauf öffnen</translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation>Oben offen</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Other features break into its walls, or its ends are not flat.</source>
        <translation>Andere Features durchbrechen die Wände, oder die Enden sind nicht eben.</translation>
    </message>
    <message>
        <source>Overall %1</source>
        <translation>Gesamtmaß %1</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters ↑</source>
        <translation>Parameter ↑</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Parts that are straight extrusions are written as CCS and compared row by row, as DeepCAD does.</source>
        <translation>Teile aus geraden Extrusionen werden als CCS geschrieben und wie bei DeepCAD zeilenweise verglichen.</translation>
    </message>
    <message>
        <source>Parts to review</source>
        <translation>Teile zur Durchsicht</translation>
    </message>
    <message>
        <source>Parts whose descriptions disagree: %1</source>
        <translation>Teile mit widersprüchlichen Beschreibungen: %1</translation>
    </message>
    <message>
        <source>Parts whose words cover your specification appear here as you type.</source>
        <translation>Teile, deren Wortlaut Ihre Beschreibung abdeckt, erscheinen hier während der Eingabe.</translation>
    </message>
    <message>
        <source>Paused. What has arrived is kept.</source>
        <translation>Angehalten. Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>Pick a description, or write your own</source>
        <translation>Wählen Sie eine Beschreibung oder schreiben Sie eine eigene</translation>
    </message>
    <message>
        <source>Pick the &amp;Next Loop</source>
        <translation>&amp;Nächste Kontur wählen</translation>
    </message>
    <message>
        <source>Pick the &amp;Previous Loop</source>
        <translation>&amp;Vorherige Kontur wählen</translation>
    </message>
    <message>
        <source>Pick the loop to remove.</source>
        <translation>Wählen Sie die zu entfernende Kontur.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pin: always use this exemplar</source>
        <translation>Anheften: dieses Beispiel immer verwenden</translation>
    </message>
    <message>
        <source>Place of the section</source>
        <translation>Lage des Schnitts</translation>
    </message>
    <message>
        <source>Plywood</source>
        <translation>Sperrholz</translation>
    </message>
    <message>
        <source>Polycarbonate</source>
        <translation>Polycarbonat</translation>
    </message>
    <message>
        <source>Previous variant (Up)</source>
        <translation>Vorherige Variante (Pfeil auf)</translation>
    </message>
    <message>
        <source>Projects and parts (%1)</source>
        <translation>Projekte und Teile (%1)</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>RIGHT</source>
        <translation>RECHTS</translation>
    </message>
    <message>
        <source>Re&amp;view Annotations…</source>
        <translation>&amp;Annotationen durchsehen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Ready now, with nothing to download.</source>
        <translation>Sofort bereit, ohne Download.</translation>
    </message>
    <message>
        <source>Rebuilt with its first values</source>
        <translation>Mit den ursprünglichen Werten neu erstellt</translation>
    </message>
    <message>
        <source>Rebuilt with your values</source>
        <translation>Mit Ihren Werten neu erstellt</translation>
    </message>
    <message>
        <source>Rebuilt with your values, not the text&apos;s</source>
        <translation>Mit Ihren Werten statt denen des Textes neu erstellt</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>Ungespeicherte Arbeit &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Recovered the work that was not saved when Tessera last stopped.</source>
        <translation>Die beim letzten Beenden von Tessera nicht gespeicherte Arbeit wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>Verfeinern</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>Verschlechterungen</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Rerun the &amp;Code</source>
        <translation>&amp;Code erneut ausführen</translation>
    </message>
    <message>
        <source>Rerun the &amp;Text</source>
        <translation>&amp;Text erneut ausführen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Restore %1 excluded</source>
        <translation>%1 ausgeschlossene wiederherstellen</translation>
    </message>
    <message>
        <source>Results, each beside its reference</source>
        <translation>Ergebnisse, jeweils neben ihrer Referenz</translation>
    </message>
    <message>
        <source>Review Annotations</source>
        <translation>Annotationen durchsehen</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Round ends</source>
        <translation>Runde Enden</translation>
    </message>
    <message>
        <source>Row %1 has the command %2, and they run from 0 to 5.</source>
        <translation>Zeile %1 hat den Befehl %2; zulässig sind 0 bis 5.</translation>
    </message>
    <message>
        <source>Run Code</source>
        <translation>Code ausführen</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 wird ausgeführt…</translation>
    </message>
    <message>
        <source>Runs (run.json)</source>
        <translation>Läufe (run.json)</translation>
    </message>
    <message>
        <source>Runs in a sandbox</source>
        <translation>Läuft in einer Sandbox</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>Die Änderungen an %1 vorher speichern?</translation>
    </message>
    <message>
        <source>Save this part as a project first?</source>
        <translation>Dieses Teil vorher als Projekt speichern?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saved in the system keychain</source>
        <translation>Im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>Say how deep the pocket is.</source>
        <translation>Geben Sie die Tiefe der Tasche an.</translation>
    </message>
    <message>
        <source>Say how deep, or by how much.</source>
        <translation>Geben Sie die Tiefe oder den Betrag der Änderung an.</translation>
    </message>
    <message>
        <source>Say how high the boss is.</source>
        <translation>Geben Sie die Höhe des Aufsatzes an.</translation>
    </message>
    <message>
        <source>Say how many sides the polygon has.</source>
        <translation>Geben Sie an, wie viele Seiten das Vieleck hat.</translation>
    </message>
    <message>
        <source>Say where to write the part with -o.</source>
        <translation>Geben Sie mit -o an, wohin das Teil geschrieben werden soll.</translation>
    </message>
    <message>
        <source>Say whether it changes by “%1” or to that.</source>
        <translation>Geben Sie an, ob sich das Maß um „%1“ oder auf diesen Wert ändert.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Set a model up in the main window to rerun the text.</source>
        <translation>Richten Sie im Hauptfenster ein Modell ein, um den Text erneut auszuführen.</translation>
    </message>
    <message>
        <source>Several loops of the solid fit the one that it changes.</source>
        <translation>Mehrere Konturen des Körpers passen zu der zu ändernden.</translation>
    </message>
    <message>
        <source>Several other loops fit those words.</source>
        <translation>Auf diese Worte passen mehrere andere Konturen.</translation>
    </message>
    <message>
        <source>Shape alone, by DST&apos;s 96 poses</source>
        <translation>Nur die Form, nach den 96 Lagen von DST</translation>
    </message>
    <message>
        <source>Shown its own answer, the model does not recognise it.</source>
        <translation>Das Modell erkennt seine eigene Antwort im Bild nicht wieder.</translation>
    </message>
    <message>
        <source>Since the earlier run, %1 are worse and %2 better.</source>
        <translation>Gegenüber dem früheren Lauf: %1 schlechter, %2 besser.</translation>
    </message>
    <message>
        <source>Skewing this loop would distort its arcs.</source>
        <translation>Eine Scherung dieser Kontur würde ihre Bögen verzerren.</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Square ends</source>
        <translation>Eckige Enden</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>Edelstahl</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Step %1 draws nothing, so it takes the sketch of %2.</source>
        <translation>Schritt %1 zeichnet nichts und übernimmt daher die Skizze von %2.</translation>
    </message>
    <message>
        <source>Step %1 lies partly within the part, and does not say whether it adds or cuts.</source>
        <translation>Schritt %1 liegt teilweise im Teil und gibt nicht an, ob er hinzufügt oder schneidet.</translation>
    </message>
    <message>
        <source>Step %1 names no operation and goes into the part, so it cuts.</source>
        <translation>Schritt %1 nennt keine Operation und führt in das Teil hinein; er schneidet daher.</translation>
    </message>
    <message>
        <source>Step %1 names no operation, and adds material.</source>
        <translation>Schritt %1 nennt keine Operation und fügt Material hinzu.</translation>
    </message>
    <message>
        <source>Step %1 points away from the part, so it cuts the other way.</source>
        <translation>Schritt %1 zeigt vom Teil weg und schneidet daher in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>Step %1, %2% done: loss %3, about %4 min left.</source>
        <translation>Schritt %1, %2 % erledigt: Verlust %3, noch etwa %4 min.</translation>
    </message>
    <message>
        <source>Steps of type %1 are not supported.</source>
        <translation>Schritte vom Typ %1 werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Stretching this loop one way would distort its arcs.</source>
        <translation>Das Strecken dieser Kontur in eine Richtung würde ihre Bögen verzerren.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>TCADGen draws at most %1 curves.</source>
        <translation>TCADGen zeichnet höchstens %1 Kurven.</translation>
    </message>
    <message>
        <source>TCADGen drew %1 loops that enclose nothing or cross themselves. They are left out.</source>
        <translation>TCADGen hat %1 Konturen gezeichnet, die nichts umschließen oder sich selbst schneiden. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>TCADGen found no closed outline in this text.</source>
        <translation>TCADGen hat in diesem Text keinen geschlossenen Umriss gefunden.</translation>
    </message>
    <message>
        <source>TCADGen is %1 sure of its %2.</source>
        <translation>TCADGen ist sich bei „%2“ zu %1 sicher.</translation>
    </message>
    <message>
        <source>TCADGen is %1 sure of this command.</source>
        <translation>TCADGen ist sich bei diesem Befehl zu %1 sicher.</translation>
    </message>
    <message>
        <source>TCADGen reads at most %1 words and %2 numbers.</source>
        <translation>TCADGen liest höchstens %1 Wörter und %2 Zahlen.</translation>
    </message>
    <message>
        <source>TOP</source>
        <translation>OBEN</translation>
    </message>
    <message>
        <source>Tapped</source>
        <translation>Gewinde</translation>
    </message>
    <message>
        <source>Tessera %1
Exact solids from words. MIT licence.
A language model made the translations.</source>
        <translation>Tessera %1
Exakte Körper aus Worten. MIT-Lizenz.
Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Tessera Manual</source>
        <translation>Tessera-Handbuch</translation>
    </message>
    <message>
        <source>Tessera key for %1</source>
        <translation>Tessera-Schlüssel für %1</translation>
    </message>
    <message>
        <source>Tessera project (*.tessera)</source>
        <translation>Tessera-Projekt (*.tessera)</translation>
    </message>
    <message>
        <source>Tessera ran out of memory.</source>
        <translation>Tessera hat nicht genug Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Tessera runs scripts only in a sandbox, and this system does not offer %1. It needs Linux 5.13 or later with seccomp, and “landlock” in the lsm= boot parameter. In a container, allow the landlock and seccomp system calls.</source>
        <translation>Tessera führt Skripte nur in einer Sandbox aus, und diesem System fehlt: %1. Erforderlich sind Linux 5.13 oder neuer mit seccomp sowie „landlock“ im Bootparameter lsm=. Erlauben Sie in einem Container die Systemaufrufe für landlock und seccomp.</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Text2CAD CD × 1000, median ↓</source>
        <translation>Text2CAD-CD × 1000, Median ↓</translation>
    </message>
    <message>
        <source>Text2CAD holds no ellipse.</source>
        <translation>Text2CAD kann keine Ellipse abbilden.</translation>
    </message>
    <message>
        <source>Text2CAD:        CD × 1000 %1 (floor %2)</source>
        <translation>Text2CAD:        CD × 1000 %1 (Untergrenze %2)</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>That bearing is not in Tessera&apos;s tables. Give its diameter.</source>
        <translation>Dieses Lager steht nicht in den Tabellen von Tessera. Geben Sie seinen Durchmesser an.</translation>
    </message>
    <message>
        <source>That change would alter what the instruction says to keep.</source>
        <translation>Das würde verändern, was laut Anweisung erhalten bleiben soll.</translation>
    </message>
    <message>
        <source>That leaves no depth: it is %1 mm now.</source>
        <translation>Damit bleibt keine Tiefe übrig: Sie beträgt derzeit %1 mm.</translation>
    </message>
    <message>
        <source>That leaves nothing of the loop.</source>
        <translation>Damit bleibt von der Kontur nichts übrig.</translation>
    </message>
    <message>
        <source>That shape cannot be %1 as well.</source>
        <translation>Diese Form kann nicht zugleich „%1“ sein.</translation>
    </message>
    <message>
        <source>That shape cannot be narrow as well.</source>
        <translation>Diese Form kann nicht zugleich schmal sein.</translation>
    </message>
    <message>
        <source>That shape cannot have %1 sides or corners.</source>
        <translation>Diese Form kann nicht %1 Seiten oder Ecken haben.</translation>
    </message>
    <message>
        <source>That side of the loop is no circle&apos;s arc.</source>
        <translation>Diese Seite der Kontur ist kein Kreisbogen.</translation>
    </message>
    <message>
        <source>That side of the loop is not straight.</source>
        <translation>Diese Seite der Kontur ist nicht gerade.</translation>
    </message>
    <message>
        <source>The %1 takes a standard %2 head.</source>
        <translation>„%1“ nimmt einen genormten %2-Schraubenkopf auf.</translation>
    </message>
    <message>
        <source>The DeepCAD model has no extrusion of a closed profile, so it has no solid.</source>
        <translation>Das DeepCAD-Modell hat keine Extrusion eines geschlossenen Profils und daher keinen Körper.</translation>
    </message>
    <message>
        <source>The FlexCAD extrusion at token %1 has no depth, no plane or no size.</source>
        <translation>Die FlexCAD-Extrusion bei Token %1 hat keine Tiefe, keine Ebene oder keine Größe.</translation>
    </message>
    <message>
        <source>The FlexCAD loop that ends at token %1 encloses nothing.</source>
        <translation>Die FlexCAD-Kontur, die bei Token %1 endet, umschließt nichts.</translation>
    </message>
    <message>
        <source>The FlexCAD loop that ends at token %1 has a curve with no length or no bend, or a circle among other curves.</source>
        <translation>Die FlexCAD-Kontur, die bei Token %1 endet, hat eine Kurve ohne Länge oder ohne Krümmung oder einen Kreis zwischen anderen Kurven.</translation>
    </message>
    <message>
        <source>The FlexCAD text ends where %1 should be.</source>
        <translation>Der FlexCAD-Text endet, wo %1 stehen müsste.</translation>
    </message>
    <message>
        <source>The HDF5 library could not write the vectors.</source>
        <translation>Die HDF5-Bibliothek konnte die Vektoren nicht schreiben.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The STEP file is cut short.</source>
        <translation>Die STEP-Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>The STEP file is damaged or holds no shape.</source>
        <translation>Die STEP-Datei ist beschädigt oder enthält keine Geometrie.</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>Der Winkel</translation>
    </message>
    <message>
        <source>The annotations need a folder of their own, which may lie inside %1.</source>
        <translation>Die Annotationen brauchen einen eigenen Ordner, der in %1 liegen darf.</translation>
    </message>
    <message>
        <source>The area cannot stay as it is with that change.</source>
        <translation>Der Flächeninhalt kann bei dieser Änderung nicht gleich bleiben.</translation>
    </message>
    <message>
        <source>The batch has an error in place of this reply: %1</source>
        <translation>Der Batch enthält anstelle dieser Antwort einen Fehler: %1</translation>
    </message>
    <message>
        <source>The big end</source>
        <translation>Am dicken Ende</translation>
    </message>
    <message>
        <source>The branch is measured from the axis of the run.</source>
        <translation>Der Abzweig wird von der Achse des Hauptrohrs gemessen.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Von der Mitte</translation>
    </message>
    <message>
        <source>The chamfer</source>
        <translation>Die Fase</translation>
    </message>
    <message>
        <source>The clearance hole for %1 is Ø%2.</source>
        <translation>Die Durchgangsbohrung für %1 hat Ø%2.</translation>
    </message>
    <message>
        <source>The command sequence does not end with an &lt;Extrude&gt;.</source>
        <translation>Die Befehlsfolge endet nicht mit &lt;Extrude&gt;.</translation>
    </message>
    <message>
        <source>The command sequence has no &lt;EOS&gt;, so it may be cut short.</source>
        <translation>Die Befehlsfolge hat kein &lt;EOS&gt; und ist möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>The coordinates have no unit, so all numbers are millimetres, even those called metres.</source>
        <translation>Die Koordinaten haben keine Einheit; daher gelten alle Zahlen als Millimeter, auch die als Meter bezeichneten.</translation>
    </message>
    <message>
        <source>The corner radius does not fit on “%1”.</source>
        <translation>Der Eckenradius passt nicht auf „%1“.</translation>
    </message>
    <message>
        <source>The corners are already rounded, so they can only change together.</source>
        <translation>Die Ecken sind bereits verrundet und lassen sich daher nur gemeinsam ändern.</translation>
    </message>
    <message>
        <source>The counterbore&apos;s depth</source>
        <translation>Die Tiefe der Flachsenkung</translation>
    </message>
    <message>
        <source>The countersink is %1°.</source>
        <translation>Die Kegelsenkung hat %1°.</translation>
    </message>
    <message>
        <source>The countersink&apos;s depth</source>
        <translation>Die Tiefe der Kegelsenkung</translation>
    </message>
    <message>
        <source>The curve at (%1, %2) has no length.</source>
        <translation>Die Kurve bei (%1, %2) hat keine Länge.</translation>
    </message>
    <message>
        <source>The curve “%1” is unknown.</source>
        <translation>Die Kurve „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The dataset “vec” does not hold numbers, or it is damaged.</source>
        <translation>Das Dataset „vec“ enthält keine Zahlen oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The depth</source>
        <translation>Die Tiefe</translation>
    </message>
    <message>
        <source>The diameter</source>
        <translation>Der Durchmesser</translation>
    </message>
    <message>
        <source>The diameter of “%1” is taken at its middle.</source>
        <translation>Der Durchmesser von „%1“ gilt als mittlerer Durchmesser.</translation>
    </message>
    <message>
        <source>The distance could not be measured.</source>
        <translation>Der Abstand ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>The distance is to the loop&apos;s centre.</source>
        <translation>Der Abstand gilt bis zum Mittelpunkt der Kontur.</translation>
    </message>
    <message>
        <source>The distance is to the loop&apos;s edge.</source>
        <translation>Der Abstand gilt bis zum Rand der Kontur.</translation>
    </message>
    <message>
        <source>The download does not have the SHA-256 that %1 states, so it was deleted. Try again.</source>
        <translation>Der Download hat nicht den von %1 angegebenen SHA-256-Wert und wurde daher gelöscht. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The draft stays, since the model&apos;s version is worse by the check. %1</source>
        <translation>Der Entwurf bleibt, da die Version des Modells laut Prüfung schlechter ist. %1</translation>
    </message>
    <message>
        <source>The drawing could not be set as PDF.</source>
        <translation>Die Zeichnung ließ sich nicht als PDF ausgeben.</translation>
    </message>
    <message>
        <source>The endpoint must be an address such as http://127.0.0.1:8080/v1.</source>
        <translation>Der Endpunkt muss eine Adresse wie http://127.0.0.1:8080/v1 sein.</translation>
    </message>
    <message>
        <source>The extrusion has no depth; %1 stands in for it.</source>
        <translation>Die Extrusion hat keine Tiefe; ersatzweise wird %1 verwendet.</translation>
    </message>
    <message>
        <source>The extrusion has only an overall size, so its direction is a guess.</source>
        <translation>Die Extrusion hat nur ein Gesamtmaß; ihre Richtung ist daher geraten.</translation>
    </message>
    <message>
        <source>The extrusion&apos;s depth</source>
        <translation>Die Tiefe der Extrusion</translation>
    </message>
    <message>
        <source>The faces around the old loop cannot be closed over it.</source>
        <translation>Die Flächen um die bisherige Kontur lassen sich nicht über ihr schließen.</translation>
    </message>
    <message>
        <source>The feature that it repeats is not among the earlier ones.</source>
        <translation>Das zu wiederholende Feature ist nicht unter den vorangehenden.</translation>
    </message>
    <message>
        <source>The figures appear with the part.</source>
        <translation>Die Kennzahlen erscheinen mit dem Teil.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The first size of the corner is the level one.</source>
        <translation>Das erste Maß der Ecke ist das waagerechte.</translation>
    </message>
    <message>
        <source>The floor is as thick as the walls.</source>
        <translation>Der Boden ist so dick wie die Wände.</translation>
    </message>
    <message>
        <source>The follow-up is empty.</source>
        <translation>Die Änderung ist leer.</translation>
    </message>
    <message>
        <source>The formula “%1” has no value.</source>
        <translation>Die Formel „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>The geometry kernel could not build this (%1 %2).</source>
        <translation>Der Geometriekern konnte dies nicht erstellen (%1 %2).</translation>
    </message>
    <message>
        <source>The geometry kernel crashed.</source>
        <translation>Der Geometriekern ist abgestürzt.</translation>
    </message>
    <message>
        <source>The inside of “%1” does not fit in it.</source>
        <translation>Das Innere von „%1“ passt nicht hinein.</translation>
    </message>
    <message>
        <source>The inside of “%1” has no size.</source>
        <translation>Für das Innere von „%1“ fehlt das Maß.</translation>
    </message>
    <message>
        <source>The inside of “%1” stops at the face that it stands on.</source>
        <translation>Das Innere von „%1“ endet an der Standfläche.</translation>
    </message>
    <message>
        <source>The instruction gives more than one place.</source>
        <translation>Die Anweisung nennt mehr als eine Position.</translation>
    </message>
    <message>
        <source>The instruction gives two different counts.</source>
        <translation>Die Anweisung nennt zwei verschiedene Anzahlen.</translation>
    </message>
    <message>
        <source>The instruction gives two different values for one size.</source>
        <translation>Die Anweisung nennt zwei verschiedene Werte für ein Maß.</translation>
    </message>
    <message>
        <source>The instruction is empty.</source>
        <translation>Die Anweisung ist leer.</translation>
    </message>
    <message>
        <source>The instruction names two shapes.</source>
        <translation>Die Anweisung nennt zwei Formen.</translation>
    </message>
    <message>
        <source>The instruction names two threads.</source>
        <translation>Die Anweisung nennt zwei Gewinde.</translation>
    </message>
    <message>
        <source>The key holds a space or another character that a key cannot have.</source>
        <translation>Der Schlüssel enthält ein Leerzeichen oder ein anderes unzulässiges Zeichen.</translation>
    </message>
    <message>
        <source>The keyway has the sizes of DIN 6885.</source>
        <translation>Die Passfedernut hat die Maße nach DIN 6885.</translation>
    </message>
    <message>
        <source>The keyway&apos;s open sizes follow DIN 6885.</source>
        <translation>Die nicht angegebenen Maße der Passfedernut folgen DIN 6885.</translation>
    </message>
    <message>
        <source>The language changes when Tessera next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Tessera.</translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation>Die Länge der Achse</translation>
    </message>
    <message>
        <source>The length of “%1” is taken without its round ends.</source>
        <translation>Die Länge von „%1“ gilt ohne die runden Enden.</translation>
    </message>
    <message>
        <source>The library %1 is damaged.</source>
        <translation>Die Bibliothek %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The library %1 was made by a newer Tessera. Update Tessera to use it.</source>
        <translation>Die Bibliothek %1 stammt aus einer neueren Tessera-Version. Aktualisieren Sie Tessera, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>The library already has another exemplar named “%1”.</source>
        <translation>Die Bibliothek enthält bereits ein anderes Beispiel namens „%1“.</translation>
    </message>
    <message>
        <source>The loop cannot be made %1 mm shorter that way.</source>
        <translation>Die Kontur lässt sich in dieser Richtung nicht um %1 mm kürzen.</translation>
    </message>
    <message>
        <source>The loop has %1 such corners, not %2.</source>
        <translation>Die Kontur hat %1 solche Ecken, nicht %2.</translation>
    </message>
    <message>
        <source>The loop has no flat end that could move.</source>
        <translation>Die Kontur hat kein ebenes Ende, das sich verschieben ließe.</translation>
    </message>
    <message>
        <source>The loop has no one corner there.</source>
        <translation>Die Kontur hat dort keine eindeutige Ecke.</translation>
    </message>
    <message>
        <source>The loop has no such corners.</source>
        <translation>Die Kontur hat keine solchen Ecken.</translation>
    </message>
    <message>
        <source>The loop that it changes is no longer on the solid.</source>
        <translation>Die zu ändernde Kontur ist am Körper nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The lower left corner</source>
        <translation>Von der linken unteren Ecke</translation>
    </message>
    <message>
        <source>The mesh does not enclose a valid solid.</source>
        <translation>Das Netz umschließt keinen gültigen Körper.</translation>
    </message>
    <message>
        <source>The mesh has no area.</source>
        <translation>Das Netz hat keinen Flächeninhalt.</translation>
    </message>
    <message>
        <source>The mesh has open edges, so it does not enclose a solid.</source>
        <translation>Das Netz hat offene Kanten und umschließt daher keinen Körper.</translation>
    </message>
    <message>
        <source>The model changed nothing</source>
        <translation>Das Modell hat nichts geändert</translation>
    </message>
    <message>
        <source>The model did not finish its reply (%1).</source>
        <translation>Das Modell hat seine Antwort nicht beendet (%1).</translation>
    </message>
    <message>
        <source>The model did not help: %1</source>
        <translation>Das Modell konnte nicht helfen: %1</translation>
    </message>
    <message>
        <source>The model gave no verdict that could be read.</source>
        <translation>Das Modell hat keinen lesbaren Befund geliefert.</translation>
    </message>
    <message>
        <source>The model is drawing…</source>
        <translation>Das Modell zeichnet…</translation>
    </message>
    <message>
        <source>The model loads again when it is needed.</source>
        <translation>Das Modell wird bei Bedarf wieder geladen.</translation>
    </message>
    <message>
        <source>The model needs %1 in %2, where %3 is free.</source>
        <translation>Das Modell braucht %1 in %2; dort sind %3 frei.</translation>
    </message>
    <message>
        <source>The model takes p&amp;ictures</source>
        <translation>Das Modell verarbeitet &amp;Bilder</translation>
    </message>
    <message>
        <source>The model&apos;s reply has no CadQuery code. It begins: “%1”</source>
        <translation>Die Antwort des Modells enthält keinen CadQuery-Code. Sie beginnt mit: „%1“</translation>
    </message>
    <message>
        <source>The model&apos;s reply holds no command sequence that ends in &lt;EOS&gt;.</source>
        <translation>Die Antwort des Modells enthält keine Befehlsfolge, die mit &lt;EOS&gt; endet.</translation>
    </message>
    <message>
        <source>The model&apos;s reply is empty, so it has no code.</source>
        <translation>Die Antwort des Modells ist leer und enthält daher keinen Code.</translation>
    </message>
    <message>
        <source>The nearest size on the solid is Ø%1.</source>
        <translation>Das nächstliegende Maß am Körper ist Ø%1.</translation>
    </message>
    <message>
        <source>The network&apos;s process ended unexpectedly.</source>
        <translation>Der Prozess des neuronalen Netzes wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The new loop would cross or touch itself.</source>
        <translation>Die neue Kontur würde sich selbst schneiden oder berühren.</translation>
    </message>
    <message>
        <source>The new loop would no longer hold %1.</source>
        <translation>Die neue Kontur würde %1 nicht mehr umschließen.</translation>
    </message>
    <message>
        <source>The new loop would not stay inside %1.</source>
        <translation>Die neue Kontur würde über %1 hinausragen.</translation>
    </message>
    <message>
        <source>The new loop would run into %1.</source>
        <translation>Die neue Kontur würde auf %1 treffen.</translation>
    </message>
    <message>
        <source>The new loop would run into another feature, or out of the material.</source>
        <translation>Die neue Kontur würde mit einem anderen Feature kollidieren oder aus dem Material ragen.</translation>
    </message>
    <message>
        <source>The new loop would run into another feature.</source>
        <translation>Die neue Kontur würde mit einem anderen Feature kollidieren.</translation>
    </message>
    <message>
        <source>The new loops would run into each other.</source>
        <translation>Die neuen Konturen würden miteinander kollidieren.</translation>
    </message>
    <message>
        <source>The notch is cut into the material around the hole.</source>
        <translation>Die Kerbe wird in das Material um die Bohrung geschnitten.</translation>
    </message>
    <message>
        <source>The nut trap for %1 is %2 across flats.</source>
        <translation>Die Mutterntasche für %1 hat die Schlüsselweite %2.</translation>
    </message>
    <message>
        <source>The offset is outward.</source>
        <translation>Der Versatz geht nach außen.</translation>
    </message>
    <message>
        <source>The offset of an ellipse is no ellipse. Give its new axes instead.</source>
        <translation>Der Versatz einer Ellipse ist keine Ellipse. Geben Sie stattdessen ihre neuen Achsen an.</translation>
    </message>
    <message>
        <source>The operation “%1” is unknown.</source>
        <translation>Die Operation „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The outline is open from (%1, %2) to (%3, %4); a straight line stands in.</source>
        <translation>Der Umriss ist von (%1, %2) bis (%3, %4) offen; ersatzweise wird eine Gerade verwendet.</translation>
    </message>
    <message>
        <source>The outline of “%1” is not known.</source>
        <translation>Der Umriss von „%1“ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The overall size makes this step %1 deep, but its depths give %2; %3 was used.</source>
        <translation>Laut Gesamtmaß ist dieser Schritt %1 tief, seine Tiefen ergeben aber %2; verwendet wurde %3.</translation>
    </message>
    <message>
        <source>The part appears as you type</source>
        <translation>Das Teil erscheint während der Eingabe</translation>
    </message>
    <message>
        <source>The part has %1 features called “%2”. Click the one to remove.</source>
        <translation>Das Teil hat %1 Features namens „%2“. Klicken Sie auf das zu entfernende.</translation>
    </message>
    <message>
        <source>The part has changed meanwhile.</source>
        <translation>Das Teil hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>The part has no edges for “%1”.</source>
        <translation>Das Teil hat keine Kanten für „%1“.</translation>
    </message>
    <message>
        <source>The part has no feature called “%1”.</source>
        <translation>Das Teil hat kein Feature namens „%1“.</translation>
    </message>
    <message>
        <source>The part has no features.</source>
        <translation>Das Teil hat keine Features.</translation>
    </message>
    <message>
        <source>The part has no flat face.</source>
        <translation>Das Teil hat keine ebene Fläche.</translation>
    </message>
    <message>
        <source>The part has no loop “%1”. “tessera loops” lists them.</source>
        <translation>Das Teil hat keine Kontur „%1“. „tessera loops“ listet die Konturen auf.</translation>
    </message>
    <message>
        <source>The part has no loops.</source>
        <translation>Das Teil hat keine Konturen.</translation>
    </message>
    <message>
        <source>The part has no parameter for “%1”.</source>
        <translation>Das Teil hat keinen Parameter für „%1“.</translation>
    </message>
    <message>
        <source>The part has no parameter “%1”.</source>
        <translation>Das Teil hat keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>The part has no parameter “%1”. It has %2.</source>
        <translation>Das Teil hat keinen Parameter „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>The part has no size.</source>
        <translation>Das Teil hat keine Ausdehnung.</translation>
    </message>
    <message>
        <source>The part is an open mesh, so it has no volume to overlap.</source>
        <translation>Das Teil ist ein offenes Netz und hat daher kein Volumen für eine Überlappung.</translation>
    </message>
    <message>
        <source>The part is hollow, though the text says “%1”.</source>
        <translation>Das Teil ist hohl, obwohl im Text „%1“ steht.</translation>
    </message>
    <message>
        <source>The part is in %1 separate pieces.</source>
        <translation>Das Teil besteht aus %1 getrennten Stücken.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild ließ sich nicht kodieren.</translation>
    </message>
    <message>
        <source>The picture is written as .png.</source>
        <translation>Das Bild wird als .png geschrieben.</translation>
    </message>
    <message>
        <source>The project %1 is damaged. %2</source>
        <translation>Das Projekt %1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The project has no part yet.</source>
        <translation>Das Projekt hat noch kein Teil.</translation>
    </message>
    <message>
        <source>The provider&apos;s protocol must be one of %1.</source>
        <translation>Das Protokoll des Anbieters muss eines der folgenden sein: %1.</translation>
    </message>
    <message>
        <source>The quotation mark in the row at line %1 is never closed.</source>
        <translation>Das Anführungszeichen im Datensatz in Zeile %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The radius</source>
        <translation>Der Radius</translation>
    </message>
    <message>
        <source>The reader does not know what this asks for.</source>
        <translation>Der Leser weiß nicht, was hier verlangt wird.</translation>
    </message>
    <message>
        <source>The reader found no body with sizes in this text. Give the part&apos;s sizes, or ask a model.</source>
        <translation>Der Leser hat in diesem Text keinen Körper mit Maßen gefunden. Geben Sie die Maße des Teils an oder fragen Sie ein Modell.</translation>
    </message>
    <message>
        <source>The recess of Ø%1 would be no wider than the hole.</source>
        <translation>Die Senkung mit Ø%1 wäre nicht weiter als die Bohrung.</translation>
    </message>
    <message>
        <source>The record has no “file”, “minimal_json”, “cad_json”, “flexcad”, “cadquery” or “ccs”.</source>
        <translation>Der Datensatz hat keines der Felder „file“, „minimal_json“, „cad_json“, „flexcad“, „cadquery“ oder „ccs“.</translation>
    </message>
    <message>
        <source>The record has no “reference”.</source>
        <translation>Im Datensatz fehlt „reference“.</translation>
    </message>
    <message>
        <source>The record has no “spec” text.</source>
        <translation>Der Datensatz hat keinen Text unter „spec“.</translation>
    </message>
    <message>
        <source>The reference cannot be used. %1</source>
        <translation>Die Referenz ist nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>The reference is an open mesh, so it has no volume to overlap.</source>
        <translation>Die Referenz ist ein offenes Netz und hat daher kein Volumen für eine Überlappung.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit.</source>
        <translation>Die Antwort wurde an der Längengrenze des Modells abgeschnitten.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s length limit. Use fewer exemplars or a larger context.</source>
        <translation>Die Antwort wurde an der Längengrenze des Modells abgeschnitten. Verwenden Sie weniger Beispiele oder einen größeren Kontext.</translation>
    </message>
    <message>
        <source>The reply was cut off: its code block never ends.</source>
        <translation>Die Antwort wurde abgeschnitten: Der Codeblock endet nicht.</translation>
    </message>
    <message>
        <source>The reply was cut off: the stream ended before the model had finished.</source>
        <translation>Die Antwort wurde abgeschnitten: Der Datenstrom endete, bevor das Modell fertig war.</translation>
    </message>
    <message>
        <source>The results would replace %1. Choose another folder.</source>
        <translation>Die Ergebnisse würden %1 ersetzen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The row at line %1 has more cells than the header. Put text that holds a “%2” in quotation marks.</source>
        <translation>Der Datensatz in Zeile %1 hat mehr Zellen als die Kopfzeile. Setzen Sie Text, der „%2“ enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The sandbox keeps a script from the network, other programs and files outside its own folder. %1</source>
        <translation>Die Sandbox sperrt für Skripte das Netzwerk, andere Programme und Dateien außerhalb des eigenen Ordners. %1</translation>
    </message>
    <message>
        <source>The script crashed (%1).</source>
        <translation>Das Skript ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>The script ended (exit code %1) before it gave a solid.</source>
        <translation>Das Skript endete (Exitcode %1), bevor es einen Körper lieferte.</translation>
    </message>
    <message>
        <source>The script made no solid. Assign one to “result”.</source>
        <translation>Das Skript hat keinen Körper erzeugt. Weisen Sie „result“ einen zu.</translation>
    </message>
    <message>
        <source>The script passed its memory limit of %1 MB and was stopped.</source>
        <translation>Das Skript hat sein Speicherlimit von %1 MB überschritten und wurde gestoppt.</translation>
    </message>
    <message>
        <source>The script passed its output limit of %1 MB printed, or %2 MB in %3 files, and was stopped.</source>
        <translation>Das Skript hat sein Ausgabelimit von %1 MB Text oder %2 MB in %3 Dateien überschritten und wurde gestoppt.</translation>
    </message>
    <message>
        <source>The script ran longer than its time limit of %1 s and was stopped. Does it loop forever?</source>
        <translation>Das Skript hat sein Zeitlimit von %1 s überschritten und wurde gestoppt. Enthält es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>The server failed in mid-reply: %1</source>
        <translation>Während der Antwort trat ein Serverfehler auf: %1</translation>
    </message>
    <message>
        <source>The server sent more than %1 MB.</source>
        <translation>Der Server hat mehr als %1 MB gesendet.</translation>
    </message>
    <message>
        <source>The shape cannot face that way.</source>
        <translation>Die Form kann nicht in diese Richtung zeigen.</translation>
    </message>
    <message>
        <source>The share of the specification&apos;s phrases, weighted by length, that these exemplars contain.</source>
        <translation>Der nach Länge gewichtete Anteil der Wortfolgen der Beschreibung, den diese Beispiele enthalten.</translation>
    </message>
    <message>
        <source>The size is across the flats.</source>
        <translation>Das Maß ist die Schlüsselweite.</translation>
    </message>
    <message>
        <source>The size is of the diameter.</source>
        <translation>Das Maß gilt für den Durchmesser.</translation>
    </message>
    <message>
        <source>The size of the corners is chosen to suit the sides.</source>
        <translation>Das Maß der Ecken wird passend zu den Seiten gewählt.</translation>
    </message>
    <message>
        <source>The sizes in the instruction contradict each other.</source>
        <translation>Die Maße in der Anweisung widersprechen einander.</translation>
    </message>
    <message>
        <source>The sketch has a gap at (%1, %2).</source>
        <translation>Die Skizze hat eine Lücke bei (%1, %2).</translation>
    </message>
    <message>
        <source>The sketch is scaled by %1 about its origin.</source>
        <translation>Die Skizze wird mit dem Faktor %1 um ihren Ursprung skaliert.</translation>
    </message>
    <message>
        <source>The sketch names more faces or loops than the %1 that it draws.</source>
        <translation>Die Skizze nennt mehr Flächen oder Konturen als die %1, die sie zeichnet.</translation>
    </message>
    <message>
        <source>The small end</source>
        <translation>Am dünnen Ende</translation>
    </message>
    <message>
        <source>The solid could not be converted to STEP.</source>
        <translation>Der Körper ließ sich nicht in STEP umwandeln.</translation>
    </message>
    <message>
        <source>The solid could not be written as STEP.</source>
        <translation>Der Körper ließ sich nicht als STEP schreiben.</translation>
    </message>
    <message>
        <source>The solid has %1.</source>
        <translation>Der Körper hat %1.</translation>
    </message>
    <message>
        <source>The solid has no round hole.</source>
        <translation>Der Körper hat keine runde Bohrung.</translation>
    </message>
    <message>
        <source>The solid has no such edges.</source>
        <translation>Der Körper hat keine solchen Kanten.</translation>
    </message>
    <message>
        <source>The solid measures %1.</source>
        <translation>Der Körper misst %1.</translation>
    </message>
    <message>
        <source>The solid would replace %1, which a record names as its file. Choose another folder.</source>
        <translation>Der Körper würde %1 ersetzen, doch ein Datensatz verweist auf diese Datei. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The sources hold no exemplars.</source>
        <translation>Die Quellen enthalten keine Beispiele.</translation>
    </message>
    <message>
        <source>The sources hold no parts. Tessera reads .%1.</source>
        <translation>Die Quellen enthalten keine Teile. Tessera liest .%1.</translation>
    </message>
    <message>
        <source>The specification does not fit the model&apos;s context of %1 tokens.</source>
        <translation>Die Beschreibung passt nicht in den Modellkontext von %1 Token.</translation>
    </message>
    <message>
        <source>The specification is empty.</source>
        <translation>Die Beschreibung ist leer.</translation>
    </message>
    <message>
        <source>The system keychain is not available (%1). Set TESSERA_API_KEY in the environment instead.</source>
        <translation>Der Schlüsselbund des Systems ist nicht verfügbar (%1). Setzen Sie stattdessen die Umgebungsvariable TESSERA_API_KEY.</translation>
    </message>
    <message>
        <source>The tab is material that stands into the hole.</source>
        <translation>Die Nase ist Material, das in die Bohrung ragt.</translation>
    </message>
    <message>
        <source>The text gives no curves; a circle stands in for them.</source>
        <translation>Der Text nennt keine Kurven; ersatzweise wird ein Kreis verwendet.</translation>
    </message>
    <message>
        <source>The text gives no curves; a square stands in for them.</source>
        <translation>Der Text nennt keine Kurven; ersatzweise wird ein Quadrat verwendet.</translation>
    </message>
    <message>
        <source>The text gives the sketch a size of %1, but its curves span %2.</source>
        <translation>Laut Text hat die Skizze die Größe %1, ihre Kurven erstrecken sich aber über %2.</translation>
    </message>
    <message>
        <source>The text leaves out more than %1 curves in a row.</source>
        <translation>Der Text lässt mehr als %1 Kurven in Folge aus.</translation>
    </message>
    <message>
        <source>The text ties several features together, which the reader may have misread. Compare the part with the text.</source>
        <translation>Der Text verknüpft mehrere Features, was der Leser falsch verstanden haben könnte. Vergleichen Sie das Teil mit dem Text.</translation>
    </message>
    <message>
        <source>The top edges</source>
        <translation>Die oberen Kanten</translation>
    </message>
    <message>
        <source>The vertical edges</source>
        <translation>Die senkrechten Kanten</translation>
    </message>
    <message>
        <source>The view keeps the last part that built.</source>
        <translation>Die Ansicht zeigt weiter das zuletzt erstellte Teil.</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>Die Wandstärke</translation>
    </message>
    <message>
        <source>The wall is as thick at the corners as elsewhere.</source>
        <translation>Die Wand ist an den Ecken so dick wie überall sonst.</translation>
    </message>
    <message>
        <source>The wall of “%1” is measured along the radius, not square to its slope.</source>
        <translation>Die Wand von „%1“ wird radial gemessen, nicht senkrecht zur Schräge.</translation>
    </message>
    <message>
        <source>The weights are damaged: their number does not fit the network.</source>
        <translation>Die Gewichte sind beschädigt: Ihre Anzahl passt nicht zum neuronalen Netz.</translation>
    </message>
    <message>
        <source>The worst results, each beside its reference</source>
        <translation>Die schlechtesten Ergebnisse, jeweils neben ihrer Referenz</translation>
    </message>
    <message>
        <source>There are only %1 variants.</source>
        <translation>Es gibt nur %1 Varianten.</translation>
    </message>
    <message>
        <source>There is no case “%1”.</source>
        <translation>Es gibt keinen Fall „%1“.</translation>
    </message>
    <message>
        <source>There is no command &lt;%1&gt;.</source>
        <translation>Es gibt keinen Befehl &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>There is no far side for it to come out of.</source>
        <translation>Es gibt keine Gegenseite, an der die Kontur austreten könnte.</translation>
    </message>
    <message>
        <source>There is no library at %1. Make one with “tessera library add”.</source>
        <translation>Unter %1 gibt es keine Bibliothek. Legen Sie mit „tessera library add“ eine an.</translation>
    </message>
    <message>
        <source>There is no material where it stands.</source>
        <translation>An dieser Stelle ist kein Material.</translation>
    </message>
    <message>
        <source>There is no side that way.</source>
        <translation>In dieser Richtung gibt es keine Seite.</translation>
    </message>
    <message>
        <source>There is no solid before it to work on.</source>
        <translation>Davor gibt es keinen Körper, der bearbeitet werden könnte.</translation>
    </message>
    <message>
        <source>There is no solid to measure.</source>
        <translation>Es gibt keinen Körper zum Messen.</translation>
    </message>
    <message>
        <source>There is no such other loop on this plane.</source>
        <translation>Auf dieser Ebene gibt es keine solche andere Kontur.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>There is not just one other loop that fits those words.</source>
        <translation>Auf diese Worte passt nicht genau eine andere Kontur.</translation>
    </message>
    <message>
        <source>There is nothing yet to cut from.</source>
        <translation>Es gibt noch nichts, aus dem geschnitten werden könnte.</translation>
    </message>
    <message>
        <source>These are not the axes of the sketch&apos;s plane.</source>
        <translation>Dies sind nicht die Achsen der Skizzenebene.</translation>
    </message>
    <message>
        <source>These curves enclose no area.</source>
        <translation>Diese Kurven umschließen keine Fläche.</translation>
    </message>
    <message>
        <source>They differ on its outline as seen along %1.</source>
        <translation>Sie weichen im Umriss in Blickrichtung %1 voneinander ab.</translation>
    </message>
    <message>
        <source>They differ on its size along %1.</source>
        <translation>Sie weichen im Maß entlang %1 voneinander ab.</translation>
    </message>
    <message>
        <source>This HDF5 file has no dataset “vec” of 17 columns, as DeepCAD writes it.</source>
        <translation>Diese HDF5-Datei hat kein Dataset „vec“ mit 17 Spalten, wie DeepCAD es schreibt.</translation>
    </message>
    <message>
        <source>This arc has only its ends; a straight line stands in.</source>
        <translation>Dieser Bogen hat nur Endpunkte; ersatzweise wird eine Gerade verwendet.</translation>
    </message>
    <message>
        <source>This did not build</source>
        <translation>Erstellen fehlgeschlagen</translation>
    </message>
    <message>
        <source>This differs from the depth given before it, which was used.</source>
        <translation>Dies weicht von der zuvor angegebenen Tiefe ab, die verwendet wurde.</translation>
    </message>
    <message>
        <source>This differs from the placement given before it, which was used.</source>
        <translation>Dies weicht von der zuvor angegebenen Platzierung ab, die verwendet wurde.</translation>
    </message>
    <message>
        <source>This draft could not be checked against all of the text.</source>
        <translation>Dieser Entwurf ließ sich nicht gegen den gesamten Text prüfen.</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <translation>Dies ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>This is not a STEP file.</source>
        <translation>Dies ist keine STEP-Datei.</translation>
    </message>
    <message>
        <source>This is not a whole BREP file in text form.</source>
        <translation>Dies ist keine vollständige BREP-Datei in Textform.</translation>
    </message>
    <message>
        <source>This is not a whole STL file.</source>
        <translation>Dies ist keine vollständige STL-Datei.</translation>
    </message>
    <message>
        <source>This is not an HDF5 file, or it is damaged.</source>
        <translation>Dies ist keine HDF5-Datei, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not valid %1 JSON: %2.</source>
        <translation>Dies ist kein gültiges %1-JSON: %2.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>This is the best of %1 answers, by the check.</source>
        <translation>Dies ist laut Prüfung die beste von %1 Antworten.</translation>
    </message>
    <message>
        <source>This loop has no countersink. A counterbore of a solid is a loop of its own: pick that one.</source>
        <translation>Diese Kontur hat keine Kegelsenkung. Die Flachsenkung eines Körpers ist eine eigene Kontur: Wählen Sie diese.</translation>
    </message>
    <message>
        <source>This loop has no outline around it to measure from.</source>
        <translation>Diese Kontur hat keinen umgebenden Umriss, von dem aus gemessen werden kann.</translation>
    </message>
    <message>
        <source>This loop is %1, which has no one such size. Name the shape that you want.</source>
        <translation>Diese Kontur ist %1 und hat kein eindeutiges solches Maß. Nennen Sie die gewünschte Form.</translation>
    </message>
    <message>
        <source>This loop is revolved, lofted or swept, so it has no depth.</source>
        <translation>Diese Kontur gehört zu einer Rotation, Ausformung oder Austragung und hat daher keine Tiefe.</translation>
    </message>
    <message>
        <source>This loop lies in the %1 plane, so %2 does not run along it.</source>
        <translation>Diese Kontur liegt in der %1-Ebene; %2 verläuft nicht in dieser Ebene.</translation>
    </message>
    <message>
        <source>This outline crosses itself; a plain one through its points stands in.</source>
        <translation>Dieser Umriss schneidet sich selbst; ersatzweise wird ein einfacher Umriss durch seine Punkte verwendet.</translation>
    </message>
    <message>
        <source>This part did not come from the text above. Generate replaces it.</source>
        <translation>Dieses Teil stammt nicht aus dem Text oben. „Erzeugen“ ersetzt es.</translation>
    </message>
    <message>
        <source>This step has no placement; the XY plane at the origin stands in.</source>
        <translation>Dieser Schritt hat keine Platzierung; ersatzweise wird die XY-Ebene im Ursprung verwendet.</translation>
    </message>
    <message>
        <source>This step has no sketch that the reader can draw.</source>
        <translation>Dieser Schritt hat keine Skizze, die der Leser zeichnen kann.</translation>
    </message>
    <message>
        <source>Those corners do not make that shape.</source>
        <translation>Diese Ecken ergeben nicht diese Form.</translation>
    </message>
    <message>
        <source>Tiling ratio</source>
        <translation>Abdeckungsgrad</translation>
    </message>
    <message>
        <source>Tiling ratio %1</source>
        <translation>Abdeckungsgrad %1</translation>
    </message>
    <message>
        <source>Tiling ratio and IoU</source>
        <translation>Abdeckungsgrad und IoU</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titan</translation>
    </message>
    <message>
        <source>To add a feature, pick the face that it goes on, not a loop.</source>
        <translation>Um ein Feature hinzuzufügen, wählen Sie die Fläche, auf der es liegen soll, keine Kontur.</translation>
    </message>
    <message>
        <source>Token %1 of the FlexCAD text is “%2”, where %3 should be.</source>
        <translation>Token %1 des FlexCAD-Textes ist „%2“; dort müsste %3 stehen.</translation>
    </message>
    <message>
        <source>Training on the %1 from step %2, with %3 records; %4 left out.</source>
        <translation>Training auf %1 ab Schritt %2 mit %3 Datensätzen; %4 ausgelassen.</translation>
    </message>
    <message>
        <source>True size, as placed</source>
        <translation>Wahre Größe, wie platziert</translation>
    </message>
    <message>
        <source>True size, once aligned</source>
        <translation>Wahre Größe, nach Ausrichtung</translation>
    </message>
    <message>
        <source>True size:       IoU %1 %2; box error %3, %4, %5 mm; volume error %6 mm³</source>
        <translation>Wahre Größe:     IoU %1 %2; Hüllquaderfehler %3, %4, %5 mm; Volumenfehler %6 mm³</translation>
    </message>
    <message>
        <source>True-size IoU ↑</source>
        <translation>IoU in wahrer Größe ↑</translation>
    </message>
    <message>
        <source>Two parts are named “%1”. Give the folder that holds both, or rename one.</source>
        <translation>Zwei Teile heißen „%1“. Geben Sie den Ordner an, der beide enthält, oder benennen Sie eines um.</translation>
    </message>
    <message>
        <source>Type I: syntax</source>
        <translation>Typ I: Syntax</translation>
    </message>
    <message>
        <source>Type II: API misuse</source>
        <translation>Typ II: API-Fehlgebrauch</translation>
    </message>
    <message>
        <source>Type III: geometry</source>
        <translation>Typ III: Geometrie</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Type its specification on the left, or start from an example.</source>
        <translation>Geben Sie links die Beschreibung ein oder beginnen Sie mit einem Beispiel.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Unbeantwortet</translation>
    </message>
    <message>
        <source>Unmet</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Unmet: %1</source>
        <translation>Nicht erfüllt: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Use &amp;Other Weights…</source>
        <translation>&amp;Andere Gewichte verwenden…</translation>
    </message>
    <message>
        <source>Use This</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>Use Weights</source>
        <translation>Gewichte verwenden</translation>
    </message>
    <message>
        <source>Use a Library</source>
        <translation>Bibliothek verwenden</translation>
    </message>
    <message>
        <source>Use as Reference</source>
        <translation>Als Referenz</translation>
    </message>
    <message>
        <source>Use the &amp;Default Library</source>
        <translation>&amp;Standardbibliothek verwenden</translation>
    </message>
    <message>
        <source>Use the Shipped &amp;Weights</source>
        <translation>Mitgelieferte &amp;Gewichte verwenden</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>View cube</source>
        <translation>Ansichtswürfel</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>What ends has “%1”?</source>
        <translation>Welche Enden hat „%1“?</translation>
    </message>
    <message>
        <source>Where are the coordinates measured from?</source>
        <translation>Von wo werden die Koordinaten gemessen?</translation>
    </message>
    <message>
        <source>Where to cut</source>
        <translation>Schnittposition</translation>
    </message>
    <message>
        <source>Which edge has “%1”?</source>
        <translation>An welcher Kante liegt „%1“?</translation>
    </message>
    <message>
        <source>Which edges have “%1”?</source>
        <translation>Welche Kanten erhalten „%1“?</translation>
    </message>
    <message>
        <source>Which end has “%1”?</source>
        <translation>An welchem Ende liegt „%1“?</translation>
    </message>
    <message>
        <source>Which side has “%1”?</source>
        <translation>An welcher Seite liegt „%1“?</translation>
    </message>
    <message>
        <source>Which way does “%1” run?</source>
        <translation>In welche Richtung verläuft „%1“?</translation>
    </message>
    <message>
        <source>Whole sequence ↑</source>
        <translation>Gesamte Folge ↑</translation>
    </message>
    <message>
        <source>Worst at true size</source>
        <translation>Schlechteste in wahrer Größe</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Schlechteste zuerst</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>Falsche Größe</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1 after %2 steps and %3 s. The loss went from %4 to %5.</source>
        <translation>%1 nach %2 Schritten und %3 s geschrieben. Der Verlust ging von %4 auf %5.</translation>
    </message>
    <message>
        <source>Wrote %1 conversations to %2</source>
        <translation>%1 Dialoge in %2 geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1 prompts to %2</source>
        <translation>%1 Prompts in %2 geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1: %2 ok, %3 incomplete, %4 failed</source>
        <translation>%1 geschrieben: %2 in Ordnung, %3 unvollständig, %4 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Wrote %1: %2 × %3 × %4 mm, %5 mm³</source>
        <translation>%1 geschrieben: %2 × %3 × %4 mm, %5 mm³</translation>
    </message>
    <message>
        <source>Your own GGUF &amp;file</source>
        <translation>Eine eigene GGUF-&amp;Datei</translation>
    </message>
    <message>
        <source>Your work is not safe from a crash until you save it. %1</source>
        <translation>Ihre Arbeit ist erst nach dem Speichern vor einem Absturz sicher. %1</translation>
    </message>
    <message>
        <source>a 12 mm square, 3 taller…</source>
        <translation>a 12 mm square, 3 taller…</translation>
    </message>
    <message>
        <source>a bore with a keyway</source>
        <translation>eine Bohrung mit Passfedernut</translation>
    </message>
    <message>
        <source>a circle</source>
        <translation>ein Kreis</translation>
    </message>
    <message>
        <source>a circle is too small for the grid of 256 steps</source>
        <translation>Ein Kreis ist zu klein für das Raster mit 256 Stufen</translation>
    </message>
    <message>
        <source>a crescent</source>
        <translation>eine Sichel</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>ein Kreuz</translation>
    </message>
    <message>
        <source>a curved slot</source>
        <translation>ein gebogenes Langloch</translation>
    </message>
    <message>
        <source>a double-D</source>
        <translation>ein Zweiflach</translation>
    </message>
    <message>
        <source>a face has %1 loops, and the limit is %2</source>
        <translation>Eine Fläche hat %1 Konturen, zulässig sind %2</translation>
    </message>
    <message>
        <source>a gear outline</source>
        <translation>ein Zahnradumriss</translation>
    </message>
    <message>
        <source>a gear outline of %1 teeth,</source>
        <translation>ein Zahnradumriss mit %1 Zähnen,</translation>
    </message>
    <message>
        <source>a keyhole</source>
        <translation>ein Schlüsselloch</translation>
    </message>
    <message>
        <source>a kite quadrilateral</source>
        <translation>ein Drachenviereck</translation>
    </message>
    <message>
        <source>a lens</source>
        <translation>eine Linse</translation>
    </message>
    <message>
        <source>a letter E</source>
        <translation>eine E-Form</translation>
    </message>
    <message>
        <source>a letter H</source>
        <translation>eine H-Form</translation>
    </message>
    <message>
        <source>a letter T or tabbed rectangle</source>
        <translation>eine T-Form oder ein Rechteck mit Nase</translation>
    </message>
    <message>
        <source>a letter U or notched rectangle</source>
        <translation>eine U-Form oder ein Rechteck mit Nut</translation>
    </message>
    <message>
        <source>a letter Z</source>
        <translation>eine Z-Form</translation>
    </message>
    <message>
        <source>a line, an arc or a circle</source>
        <translation>eine Linie, ein Bogen oder ein Kreis</translation>
    </message>
    <message>
        <source>a loop has %1 curves, and the limit is %2</source>
        <translation>Eine Kontur hat %1 Kurven, zulässig sind %2</translation>
    </message>
    <message>
        <source>a loop is too small for the grid of 256 steps</source>
        <translation>Eine Kontur ist zu klein für das Raster mit 256 Stufen</translation>
    </message>
    <message>
        <source>a loop with no area</source>
        <translation>eine Kontur ohne Flächeninhalt</translation>
    </message>
    <message>
        <source>a major-arc loop</source>
        <translation>ein Kreissegment mit langem Bogen</translation>
    </message>
    <message>
        <source>a major-arc sector of a circle</source>
        <translation>ein Kreissektor mit langem Bogen</translation>
    </message>
    <message>
        <source>a minor-arc loop resembling a bow</source>
        <translation>ein Kreissegment mit kurzem Bogen</translation>
    </message>
    <message>
        <source>a minor-arc sector of a circle</source>
        <translation>ein Kreissektor mit kurzem Bogen</translation>
    </message>
    <message>
        <source>a parallelogram</source>
        <translation>ein Parallelogramm</translation>
    </message>
    <message>
        <source>a polygon of %1 sides,</source>
        <translation>ein Vieleck mit %1 Seiten,</translation>
    </message>
    <message>
        <source>a polygon with rounded corners</source>
        <translation>ein Vieleck mit verrundeten Ecken</translation>
    </message>
    <message>
        <source>a quarter-circle</source>
        <translation>ein Viertelkreis</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>ein Rechteck</translation>
    </message>
    <message>
        <source>a rectangle with chamfered corners</source>
        <translation>ein Rechteck mit angefasten Ecken</translation>
    </message>
    <message>
        <source>a regular %1-gon</source>
        <translation>ein regelmäßiges %1-Eck</translation>
    </message>
    <message>
        <source>a regular hexagon</source>
        <translation>ein regelmäßiges Sechseck</translation>
    </message>
    <message>
        <source>a regular octagon</source>
        <translation>ein regelmäßiges Achteck</translation>
    </message>
    <message>
        <source>a regular pentagon</source>
        <translation>ein regelmäßiges Fünfeck</translation>
    </message>
    <message>
        <source>a regular polygon</source>
        <translation>ein regelmäßiges Vieleck</translation>
    </message>
    <message>
        <source>a rhombus</source>
        <translation>eine Raute</translation>
    </message>
    <message>
        <source>a right trapezoid</source>
        <translation>ein rechtwinkliges Trapez</translation>
    </message>
    <message>
        <source>a right triangle</source>
        <translation>ein rechtwinkliges Dreieck</translation>
    </message>
    <message>
        <source>a rounded rectangle</source>
        <translation>ein verrundetes Rechteck</translation>
    </message>
    <message>
        <source>a semicircle</source>
        <translation>ein Halbkreis</translation>
    </message>
    <message>
        <source>a shape that looks like a rectangle with a smaller rectangle cut off</source>
        <translation>ein Rechteck mit rechteckiger Ausklinkung</translation>
    </message>
    <message>
        <source>a shape that looks like a rectangle with one corner cut off</source>
        <translation>ein Rechteck mit abgeschnittener Ecke</translation>
    </message>
    <message>
        <source>a slot</source>
        <translation>ein Langloch</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>ein Quadrat</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>ein Stern</translation>
    </message>
    <message>
        <source>a star of %1 points,</source>
        <translation>ein Stern mit %1 Zacken,</translation>
    </message>
    <message>
        <source>a teardrop</source>
        <translation>ein Tropfen</translation>
    </message>
    <message>
        <source>a three-quarter circle</source>
        <translation>ein Dreiviertelkreis</translation>
    </message>
    <message>
        <source>a wall of %1</source>
        <translation>Wandstärke %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>adds %1%</source>
        <translation>ergänzt %1 %</translation>
    </message>
    <message>
        <source>after &lt;%1&gt;</source>
        <translation>nach &lt;%1&gt;</translation>
    </message>
    <message>
        <source>an acute triangle</source>
        <translation>ein spitzwinkliges Dreieck</translation>
    </message>
    <message>
        <source>an annular sector</source>
        <translation>ein Ringsektor</translation>
    </message>
    <message>
        <source>an arch</source>
        <translation>ein Torbogen</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>ein Pfeil</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>eine Ellipse</translation>
    </message>
    <message>
        <source>an equilateral triangle</source>
        <translation>ein gleichseitiges Dreieck</translation>
    </message>
    <message>
        <source>an extrusion of 18 fields</source>
        <translation>eine Extrusion mit 18 Feldern</translation>
    </message>
    <message>
        <source>an irregular quadrilateral</source>
        <translation>ein unregelmäßiges Viereck</translation>
    </message>
    <message>
        <source>an isosceles acute triangle</source>
        <translation>ein gleichschenklig-spitzwinkliges Dreieck</translation>
    </message>
    <message>
        <source>an isosceles obtuse triangle</source>
        <translation>ein gleichschenklig-stumpfwinkliges Dreieck</translation>
    </message>
    <message>
        <source>an isosceles right triangle</source>
        <translation>ein gleichschenklig-rechtwinkliges Dreieck</translation>
    </message>
    <message>
        <source>an isosceles trapezoid</source>
        <translation>ein gleichschenkliges Trapez</translation>
    </message>
    <message>
        <source>an obtuse triangle</source>
        <translation>ein stumpfwinkliges Dreieck</translation>
    </message>
    <message>
        <source>an ordinary trapezoid</source>
        <translation>ein allgemeines Trapez</translation>
    </message>
    <message>
        <source>an outline</source>
        <translation>ein Umriss</translation>
    </message>
    <message>
        <source>an outline of %1 arcs,</source>
        <translation>ein Umriss aus %1 Bögen,</translation>
    </message>
    <message>
        <source>an outline of %1 lines and arcs,</source>
        <translation>ein Umriss aus %1 Linien und Bögen,</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>another loop of the face</source>
        <translation>eine andere Kontur der Fläche</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>wie platziert</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>bend radius</source>
        <translation>Biegeradius</translation>
    </message>
    <message>
        <source>blind hole</source>
        <translation>Sackloch</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>Aufsatz</translation>
    </message>
    <message>
        <source>branch length</source>
        <translation>Abzweiglänge</translation>
    </message>
    <message>
        <source>centre x</source>
        <translation>Mittelpunkt x</translation>
    </message>
    <message>
        <source>centre y</source>
        <translation>Mittelpunkt y</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>counterbore %1 deep</source>
        <translation>Flachsenkung %1 tief</translation>
    </message>
    <message>
        <source>counterbore Ø%1</source>
        <translation>Flachsenkung Ø%1</translation>
    </message>
    <message>
        <source>countersink Ø%1 × %2°</source>
        <translation>Kegelsenkung Ø%1 × %2°</translation>
    </message>
    <message>
        <source>cross-section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>depth against the normal</source>
        <translation>Tiefe entgegen der Normalen</translation>
    </message>
    <message>
        <source>depth along the normal</source>
        <translation>Tiefe in Normalenrichtung</translation>
    </message>
    <message>
        <source>diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>end x</source>
        <translation>Ende x</translation>
    </message>
    <message>
        <source>end y</source>
        <translation>Ende y</translation>
    </message>
    <message>
        <source>first</source>
        <translation>am Anfang</translation>
    </message>
    <message>
        <source>flange width</source>
        <translation>Flanschbreite</translation>
    </message>
    <message>
        <source>foot width</source>
        <translation>Fußbreite</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>hex 17 A/F, move 5 left, M6 clearance…</source>
        <translation>hex 17 A/F, move 5 left, M6 clearance…</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>innen %1</translation>
    </message>
    <message>
        <source>it has no area or no depth on the grid of 256 steps</source>
        <translation>Es hat auf dem Raster mit 256 Stufen keine Fläche oder keine Tiefe</translation>
    </message>
    <message>
        <source>it intersects with several faces at once</source>
        <translation>Es bildet die Schnittmenge mit mehreren Flächen zugleich</translation>
    </message>
    <message>
        <source>it is too small for the grid of 256 steps</source>
        <translation>Es ist zu klein für das Raster mit 256 Stufen</translation>
    </message>
    <message>
        <source>it is too thin for the grid of 256 steps</source>
        <translation>Es ist zu dünn für das Raster mit 256 Stufen</translation>
    </message>
    <message>
        <source>it reaches too far beyond the solid</source>
        <translation>Es ragt zu weit über den Körper hinaus</translation>
    </message>
    <message>
        <source>it sent nothing for %1 s</source>
        <translation>%1 s lang wurde nichts empfangen</translation>
    </message>
    <message>
        <source>its edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>its end faces</source>
        <translation>Stirnflächen</translation>
    </message>
    <message>
        <source>its path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>its place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>its turned profile</source>
        <translation>Drehprofil</translation>
    </message>
    <message>
        <source>leg length</source>
        <translation>Schenkellänge</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>length or thickness</source>
        <translation>Länge oder Dicke</translation>
    </message>
    <message>
        <source>length, width or height</source>
        <translation>Länge, Breite oder Höhe</translation>
    </message>
    <message>
        <source>llama-server could not run %1: %2</source>
        <translation>llama-server konnte %1 nicht ausführen: %2</translation>
    </message>
    <message>
        <source>llama.cpp or another OpenAI-compatible server</source>
        <translation>llama.cpp oder ein anderer OpenAI-kompatibler Server</translation>
    </message>
    <message>
        <source>middle x</source>
        <translation>Mitte x</translation>
    </message>
    <message>
        <source>middle y</source>
        <translation>Mitte y</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>once aligned</source>
        <translation>nach Ausrichtung</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>origin x</source>
        <translation>Ursprung x</translation>
    </message>
    <message>
        <source>origin y</source>
        <translation>Ursprung y</translation>
    </message>
    <message>
        <source>origin z</source>
        <translation>Ursprung z</translation>
    </message>
    <message>
        <source>outer radius</source>
        <translation>Außenradius</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>revised</source>
        <translation>überarbeitet</translation>
    </message>
    <message>
        <source>right through</source>
        <translation>durchgehend</translation>
    </message>
    <message>
        <source>round the corners R5</source>
        <translation>round the corners R5</translation>
    </message>
    <message>
        <source>select takes --out only with --batch.</source>
        <translation>select akzeptiert --out nur zusammen mit --batch.</translation>
    </message>
    <message>
        <source>size across flats</source>
        <translation>Schlüsselweite</translation>
    </message>
    <message>
        <source>start x</source>
        <translation>Anfang x</translation>
    </message>
    <message>
        <source>start y</source>
        <translation>Anfang y</translation>
    </message>
    <message>
        <source>the face</source>
        <translation>die Fläche</translation>
    </message>
    <message>
        <source>the file ended early</source>
        <translation>Die Datei endete vorzeitig</translation>
    </message>
    <message>
        <source>the old radius</source>
        <translation>der bisherige Radius</translation>
    </message>
    <message>
        <source>the part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>the steps of %1: their description does not lead back to the part.</source>
        <translation>die Schritte von %1: Deren Beschreibung führt nicht zum Teil zurück.</translation>
    </message>
    <message>
        <source>their places</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>through</source>
        <translation>durchgehend</translation>
    </message>
    <message>
        <source>through hole</source>
        <translation>Durchgangsbohrung</translation>
    </message>
    <message>
        <source>turn about x</source>
        <translation>Drehung um x</translation>
    </message>
    <message>
        <source>turn about y</source>
        <translation>Drehung um y</translation>
    </message>
    <message>
        <source>turn about z</source>
        <translation>Drehung um z</translation>
    </message>
    <message>
        <source>wall thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>width or thickness</source>
        <translation>Breite oder Dicke</translation>
    </message>
    <message>
        <source>with side %1</source>
        <translation>mit Seitenlänge %1</translation>
    </message>
    <message>
        <source>with sides %1</source>
        <translation>mit den Seiten %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>Ø6 hole, 10 from the left and top edges</source>
        <translation>Ø6 hole, 10 from the left and top edges</translation>
    </message>
    <message>
        <source>“%1” are all placed alike, but the text may place them one by one.</source>
        <translation>„%1“ werden alle gleich platziert, aber der Text platziert sie möglicherweise einzeln.</translation>
    </message>
    <message>
        <source>“%1” breaks through an edge or into another feature.</source>
        <translation>„%1“ durchbricht eine Kante oder schneidet ein anderes Feature an.</translation>
    </message>
    <message>
        <source>“%1” cannot be a parameter&apos;s name.</source>
        <translation>„%1“ ist als Parametername nicht zulässig.</translation>
    </message>
    <message>
        <source>“%1” cannot be kept with this value. %2</source>
        <translation>„%1“ lässt sich mit diesem Wert nicht beibehalten. %2</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Set one of them by name.</source>
        <translation>„%1“ könnte %2 bedeuten. Setzen Sie einen dieser Parameter über seinen Namen.</translation>
    </message>
    <message>
        <source>“%1” does not fit.</source>
        <translation>„%1“ passt nicht.</translation>
    </message>
    <message>
        <source>“%1” does not say along which edge.</source>
        <translation>Bei „%1“ fehlt die Angabe, entlang welcher Kante.</translation>
    </message>
    <message>
        <source>“%1” does not say how many, or where.</source>
        <translation>Bei „%1“ fehlt die Anzahl oder die Position.</translation>
    </message>
    <message>
        <source>“%1” does not say how many.</source>
        <translation>Bei „%1“ fehlt die Anzahl.</translation>
    </message>
    <message>
        <source>“%1” does not say where it is measured from.</source>
        <translation>Bei „%1“ fehlt die Angabe, von wo gemessen wird.</translation>
    </message>
    <message>
        <source>“%1” does not say where its apex is.</source>
        <translation>Bei „%1“ fehlt die Lage der Spitze.</translation>
    </message>
    <message>
        <source>“%1” does not say which edge it is measured from.</source>
        <translation>Bei „%1“ fehlt die Angabe, von welcher Kante gemessen wird.</translation>
    </message>
    <message>
        <source>“%1” does not say which edges.</source>
        <translation>Bei „%1“ fehlt die Angabe, welche Kanten.</translation>
    </message>
    <message>
        <source>“%1” does not say which end.</source>
        <translation>Bei „%1“ fehlt die Angabe, an welchem Ende.</translation>
    </message>
    <message>
        <source>“%1” does not say which one it is in.</source>
        <translation>Bei „%1“ fehlt die Angabe, in welchem Element es liegt.</translation>
    </message>
    <message>
        <source>“%1” does not say which wall.</source>
        <translation>Bei „%1“ fehlt die Angabe, welche Wand.</translation>
    </message>
    <message>
        <source>“%1” does not say which way it is off centre.</source>
        <translation>Bei „%1“ fehlt die Richtung des Mittenversatzes.</translation>
    </message>
    <message>
        <source>“%1” fits %2 edges, not %3.</source>
        <translation>„%1“ passt auf %2 Kanten, nicht auf %3.</translation>
    </message>
    <message>
        <source>“%1” goes through one wall.</source>
        <translation>„%1“ geht durch nur eine Wand.</translation>
    </message>
    <message>
        <source>“%1” has %2 places, not %3.</source>
        <translation>„%1“ hat %2 Positionen, nicht %3.</translation>
    </message>
    <message>
        <source>“%1” has a size for one end only.</source>
        <translation>„%1“ hat nur für ein Ende ein Maß.</translation>
    </message>
    <message>
        <source>“%1” has a square inner end.</source>
        <translation>„%1“ hat ein eckiges inneres Ende.</translation>
    </message>
    <message>
        <source>“%1” has no %2.</source>
        <translation>Bei „%1“ fehlt: %2.</translation>
    </message>
    <message>
        <source>“%1” has no angle.</source>
        <translation>Bei „%1“ fehlt der Winkel.</translation>
    </message>
    <message>
        <source>“%1” has no bolt circle.</source>
        <translation>Bei „%1“ fehlt der Lochkreis.</translation>
    </message>
    <message>
        <source>“%1” has no distance from the edge, and is set just clear of it.</source>
        <translation>Bei „%1“ fehlt der Randabstand; das Feature wird knapp neben die Kante gesetzt.</translation>
    </message>
    <message>
        <source>“%1” has no height for its centre.</source>
        <translation>Bei „%1“ fehlt die Höhe des Mittelpunkts.</translation>
    </message>
    <message>
        <source>“%1” has no size.</source>
        <translation>Bei „%1“ fehlt das Maß.</translation>
    </message>
    <message>
        <source>“%1” has no spacing, so the places are spread evenly.</source>
        <translation>Bei „%1“ fehlt der Abstand; die Positionen werden daher gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>“%1” has no spacing.</source>
        <translation>Bei „%1“ fehlt der Abstand.</translation>
    </message>
    <message>
        <source>“%1” has round ends.</source>
        <translation>„%1“ hat runde Enden.</translation>
    </message>
    <message>
        <source>“%1” has the usual proportions where it has no size.</source>
        <translation>„%1“ erhält die üblichen Proportionen, wo Maße fehlen.</translation>
    </message>
    <message>
        <source>“%1” is %2 mm.</source>
        <translation>„%1“ entspricht %2 mm.</translation>
    </message>
    <message>
        <source>“%1” is added, but may be a part of the section.</source>
        <translation>„%1“ wird hinzugefügt, gehört aber möglicherweise zum Querschnitt.</translation>
    </message>
    <message>
        <source>“%1” is added, but may be meant as a cut.</source>
        <translation>„%1“ wird hinzugefügt, ist aber möglicherweise als Ausschnitt gemeint.</translation>
    </message>
    <message>
        <source>“%1” is built square, but the part&apos;s name is that of a round one.</source>
        <translation>„%1“ wird eckig erstellt, aber der Name des Teils deutet auf ein rundes hin.</translation>
    </message>
    <message>
        <source>“%1” is centred.</source>
        <translation>„%1“ liegt mittig.</translation>
    </message>
    <message>
        <source>“%1” is cut from the length of the part, but may go beyond it.</source>
        <translation>„%1“ wird aus der Länge des Teils geschnitten, soll aber möglicherweise darüber hinausgehen.</translation>
    </message>
    <message>
        <source>“%1” is cut from the length of the part.</source>
        <translation>„%1“ wird aus der Länge des Teils geschnitten.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>“%1” is made again, but may be the earlier hole of that size.</source>
        <translation>„%1“ wird erneut erstellt, ist aber möglicherweise die frühere Bohrung dieser Größe.</translation>
    </message>
    <message>
        <source>“%1” is measured to its middle.</source>
        <translation>„%1“ wird bis zur Mitte gemessen.</translation>
    </message>
    <message>
        <source>“%1” is measured to its nearer face.</source>
        <translation>„%1“ wird bis zur näheren Fläche gemessen.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>„%1“ ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>“%1” is on the outside, but may be meant for the cut.</source>
        <translation>„%1“ liegt außen, gilt aber möglicherweise für den Ausschnitt.</translation>
    </message>
    <message>
        <source>“%1” is only on the edges of one step.</source>
        <translation>„%1“ liegt nur an den Kanten eines Absatzes.</translation>
    </message>
    <message>
        <source>“%1” is only on the edges of the first body.</source>
        <translation>„%1“ liegt nur an den Kanten des ersten Körpers.</translation>
    </message>
    <message>
        <source>“%1” is placed from another cut, and may be misread.</source>
        <translation>„%1“ wird von einem anderen Ausschnitt aus platziert und ist möglicherweise falsch verstanden.</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>„%1“ wird als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>“%1” is taken to go right through.</source>
        <translation>„%1“ wird als durchgehend angenommen.</translation>
    </message>
    <message>
        <source>“%1” is taken to slope along its length.</source>
        <translation>Bei „%1“ wird eine Neigung in Längsrichtung angenommen.</translation>
    </message>
    <message>
        <source>“%1” lacks a size, and runs right across.</source>
        <translation>Bei „%1“ fehlt ein Maß; das Feature läuft daher ganz durch.</translation>
    </message>
    <message>
        <source>“%1” may be meant for the hole.</source>
        <translation>„%1“ gilt möglicherweise für die Bohrung.</translation>
    </message>
    <message>
        <source>“%1” may lack a size that comes from the bearing.</source>
        <translation>Bei „%1“ fehlt möglicherweise ein Maß, das sich aus dem Lager ergibt.</translation>
    </message>
    <message>
        <source>“%1” may not open onto the edge as it should.</source>
        <translation>„%1“ ist möglicherweise nicht wie vorgesehen zur Kante hin offen.</translation>
    </message>
    <message>
        <source>“%1” run into each other.</source>
        <translation>„%1“ überschneiden sich.</translation>
    </message>
    <message>
        <source>“%1” runs the full length.</source>
        <translation>„%1“ verläuft über die gesamte Länge.</translation>
    </message>
    <message>
        <source>“%1” takes its shape from words that may be about something else.</source>
        <translation>Die Form von „%1“ beruht auf Worten, die möglicherweise etwas anderes meinen.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Put a specification in quotation marks.</source>
        <translation>„%1“ wurde nicht erwartet. Setzen Sie eine Beschreibung in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” would be left cutting only air.</source>
        <translation>„%1“ würde nur noch ins Leere schneiden.</translation>
    </message>
    <message>
        <source>“%1” would remove no material.</source>
        <translation>„%1“ würde kein Material entfernen.</translation>
    </message>
    <message>
        <source>“%1” would vanish inside the material.</source>
        <translation>„%1“ würde im Material verschwinden.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>“%1”: clearance, or tapped?</source>
        <translation>„%1“: Durchgangs- oder Gewindebohrung?</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>+%1, outside</source>
        <translation>+%1, außen</translation>
    </message>
    <message>
        <source>−%1, inside</source>
        <translation>−%1, innen</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 der Größe %2</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>„%1“ gehört zu „%2“.</translation>
    </message>
    <message>
        <source>Flange</source>
        <translation>Flansch</translation>
    </message>
    <message>
        <source>Inch shop note</source>
        <translation>Werkstattnotiz in Zoll</translation>
    </message>
    <message>
        <source>Plate with holes</source>
        <translation>Platte mit Bohrungen</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>%1 was not exported, since there is no part.</source>
        <translation>%1 wurde nicht exportiert, da es kein Teil gibt.</translation>
    </message>
    <message>
        <source>Nothing was opened, since you have changed this project meanwhile.</source>
        <translation>Es wurde nichts geöffnet, da Sie dieses Projekt inzwischen geändert haben.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Preview of another step: %1. Esc ends it.</source>
        <translation>Vorschau eines anderen Schritts: %1. Esc beendet sie.</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>True size: IoU %1, holes %2 of %3, largest deviation %4 mm</source>
        <translation>Wahre Größe: IoU %1, Bohrungen %2 von %3, größte Abweichung %4 mm</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 GB, the most that Tessera reads.</source>
        <translation>%1 ist größer als %2 GB; mehr liest Tessera nicht.</translation>
    </message>
    <message>
        <source>Another answer has the id “%1”.</source>
        <translation>Eine andere Antwort hat die ID „%1“.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Line %1 must be one whole JSON object. %2</source>
        <translation>Zeile %1 muss genau ein vollständiges JSON-Objekt sein. %2</translation>
    </message>
    <message>
        <source>No program is named %1.json or %1.py. Give the folder of programs as another source, and see that a spreadsheet has not dropped leading zeros.</source>
        <translation>Kein Programm heißt %1.json oder %1.py. Geben Sie den Ordner der Programme als weitere Quelle an und prüfen Sie, ob eine Tabellenkalkulation führende Nullen entfernt hat.</translation>
    </message>
    <message>
        <source>Several programs are named %1. Put its folder in the uid.</source>
        <translation>Mehrere Programme heißen %1. Nennen Sie den Ordner in der uid.</translation>
    </message>
    <message>
        <source>The STEP file is damaged: %1</source>
        <translation>Die STEP-Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The first %1 of %2 parameters</source>
        <translation>Die ersten %1 von %2 Parametern</translation>
    </message>
    <message>
        <source>This is not a whole STL file. It is cut short, or its text is not UTF-8.</source>
        <translation>Dies ist keine vollständige STL-Datei. Sie ist abgeschnitten, oder ihr Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read %1: its name is not UTF-8. Rename it.</source>
        <translation>%1 kann nicht gelesen werden: Der Name ist kein UTF-8. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>“%1” has two sizes, of which one may be a count.</source>
        <translation>„%1“ hat zwei Maße, von denen eines eine Anzahl sein kann.</translation>
    </message>
    <message>
        <source>%1 places are too close for their size.</source>
        <translation>%1 Stellen liegen für ihre Größe zu dicht beieinander.</translation>
    </message>
</context>
</TS>
