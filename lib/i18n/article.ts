export interface ArticleSection {
  title: string;
  paragraphs: string[];
}
