import { Upload } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { Note } from '../content/text';
import styles from './file-drop.module.css';

interface FileDropProps {
  label: string;
  hint: string;
  name: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  /** The form's value that the files go into, whose error brings the focus here. */
  'data-stands-for'?: string;
}

/** Takes files that are picked here, or dropped or pasted anywhere on the page. */
export function FileDrop({ label, hint, onFiles, ...input }: FileDropProps): ReactNode {
  const id = useId();
  const [isDragging, setDragging] = useState(false);

  // Listening page-wide also stops a near miss from opening the file in place of the form.
  const onTransfer = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const isPaste = 'clipboardData' in event;
    const data = isPaste ? event.clipboardData : event.dataTransfer;
    // Spreadsheets put a picture of the cells on the clipboard beside their text.
    if (
      !data?.types.includes('Files') ||
      (isPaste && data.types.includes('text/plain') && data.types.includes('text/html'))
    )
      return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (data.files.length > 0) onFiles([...data.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop', 'paste'] as const) {
      document.addEventListener(type, (event) => onTransfer(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div data-dragging={isDragging || undefined} className={styles.drop}>
      <Upload />
      <label htmlFor={id}>{label}</label>
      <Note id={`${id}hint`}>{hint}</Note>
      <input
        {...input}
        id={id}
        type="file"
        aria-describedby={`${id}hint`}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Lets the same file be picked again.
          target.value = '';
        }}
      />
    </div>
  );
}
