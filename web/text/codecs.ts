// iconv-lite's CP949 and Windows-1252. Node 20's own TextDecoder lacks CP949's extended syllables, such as 똠.
// The entry `iconv-lite/codecs` builds them just so, but esbuild cannot drop its other encodings: 85 kB gzipped.
import { _dbcs } from '../../node_modules/iconv-lite/dist/encodings/dbcs-codec.js';
import * as doubleByte from '../../node_modules/iconv-lite/dist/encodings/dbcs-data.js';
import { _sbcs } from '../../node_modules/iconv-lite/dist/encodings/sbcs-codec.js';
import * as singleByte from '../../node_modules/iconv-lite/dist/encodings/sbcs-data-generated.js';
import { codec } from '../../node_modules/iconv-lite/dist/lib/codecs.js';

interface Codec {
  decode(bytes: Uint8Array): string;
}

export const cp949: Codec = codec({ _dbcs, cp949: doubleByte.cp949 }, 'cp949');
export const windows1252: Codec = codec({ _sbcs, windows1252: singleByte.windows1252 }, 'windows1252');
