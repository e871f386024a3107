// What nearly every command loads. The launcher adds it to each, so that it is bundled as one file.
// Node takes 40 ms longer over the sixty small files that it would otherwise be parted into.
import '../core/journal/solo/game.ts';
import '../core/play/open-case.ts';
import '../hosts/node/host.ts';
import './choose-case.ts';
import './terminal/terminal.ts';
